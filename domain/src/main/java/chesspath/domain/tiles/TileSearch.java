package chesspath.domain.tiles;

import chesspath.domain.geometry.Sublattice;
import chesspath.domain.geometry.Vector;
import chesspath.domain.rules.MoveGenerator;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Answers queries on one board, from any number of threads, and learns from them as it goes. */
public final class TileSearch {
  /** About the most that one search with its trail takes. */
  private static final long SEARCH_BYTES_PER_TILE = 256;

  private final TileBoard board;
  private final Sublattice sublattice;
  private final Landmarks landmarks;
  private final Hubs starts;
  private final Hubs targets;
  private final Deque<PairSearch> idle = new ConcurrentLinkedDeque<>();
  private final Semaphore room;

  /** For a terrain that {@link TileGrid#fits}. */
  public TileSearch(MoveGenerator generator) {
    board = new TileBoard(generator);
    sublattice = new Sublattice(generator.forward());
    long heap = Runtime.getRuntime().maxMemory();
    landmarks = new Landmarks(board.grid, heap / 8);
    starts = new Hubs(board.grid, heap / 16);
    targets = new Hubs(board.grid, heap / 16);
    room =
        new Semaphore(
            (int) Math.max(1, Math.min(1024, heap / 2 / SEARCH_BYTES_PER_TILE / board.grid.size)));
  }

  /** The moves between two different packed squares, or -1. The mover may stop on the first. */
  public long moves(long from, long to) {
    if (isRuledOut(from, to)) {
      return -1;
    }
    Field known = fieldFor(from, to);
    if (known != null) {
      return known.moves(to);
    }
    Field inward = targets.field(to);
    if (inward != null) {
      return inward.moves(from);
    }
    Bounds bounds = new Bounds(board, landmarks.all(), from, to);
    return bounds.areSeparated()
        ? -1
        : learning(from, to, search -> search.moves(from, to, bounds));
  }

  /**
   * Lends the reader the moves from the start to each square: exact on every shortest path to the
   * target, and elsewhere -1 or anything that is not too low.
   */
  public <T> T trace(long from, long to, Function<LongUnaryOperator, T> reader) {
    Bounds bounds = new Bounds(board, landmarks.all(), from, to);
    if (isRuledOut(from, to) || (bounds.areSeparated() && board.grid.canStop(to))) {
      return reader.apply(square -> -1);
    }
    Field known = fieldFor(from, to);
    return known != null
        ? reader.apply(known::moves)
        : learning(from, to, search -> search.trace(from, to, bounds, reader));
  }

  private boolean isRuledOut(long from, long to) {
    return sublattice.excludes(Vector.between(from, to))
        || !(board.grid.canStop(to) || board.generator.terrain().isPrey(to));
  }

  /** The start's field if there is one. A capture needs it, as waves keep off standing pieces. */
  private @Nullable Field fieldFor(long from, long to) {
    Field field = starts.field(from);
    return field != null || board.grid.canStop(to)
        ? field
        : starts.keep(from, borrowing(search -> search.fieldFrom(from)));
  }

  private <T> T learning(long from, long to, Function<PairSearch, T> query) {
    return borrowing(
        search -> {
          long before = search.work();
          T answer = query.apply(search);
          long work = search.work() - before;
          if (starts.qualifies(from, work)) {
            starts.keep(from, search.fieldFrom(from));
          } else if (targets.field(to) == null && targets.qualifies(to, work)) {
            targets.keep(to, search.fieldInto(to));
          } else {
            landmarks.account(work, from, search::fieldFrom);
          }
          return answer;
        });
  }

  private <T> T borrowing(Function<PairSearch, T> job) {
    room.acquireUninterruptibly();
    try {
      PairSearch search = idle.poll();
      search = search == null ? new PairSearch(board) : search;
      T result = job.apply(search);
      // Not in the finally block: a search that failed half-way is in no state to be used again.
      idle.push(search);
      return result;
    } finally {
      room.release();
    }
  }
}
