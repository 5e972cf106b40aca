package chesspath.domain.internal.tiles;

import chesspath.domain.internal.geometry.Sublattice;
import chesspath.domain.internal.geometry.Vector;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Answers queries on one board, from any number of threads, and builds caches as they come to pay.
 */
public final class TileSearch {
  /** A path is straight if walls add no more moves to it than this. */
  private static final int MOST_DETOUR = 4;

  private final TileBoard board;
  private final Account account;
  private final Sublattice sublattice;
  private final boolean countsLeaps;
  private final Landmarks landmarks;
  private final EndpointCache starts;
  private final EndpointCache targets;
  private final AtomicLong untakenWork = new AtomicLong();
  private final Deque<Workspace> idle = new ConcurrentLinkedDeque<>();

  /** For a terrain that {@link TileGrid#fits}. */
  public TileSearch(MoveGenerator generator, Account account) {
    board = new TileBoard(generator, account);
    this.account = account;
    sublattice = new Sublattice(generator.forward());
    countsLeaps = LeapCounter.suits(board);
    landmarks = new Landmarks(board.grid);
    starts = new EndpointCache(board.grid, account.roomForCaches() / 8);
    targets = new EndpointCache(board.grid, account.roomForCaches() / 8);
  }

  /** The moves between two different packed squares, or -1. The mover may stop on the first. */
  public long moves(long from, long to) {
    if (isRuledOut(from, to)) {
      return -1;
    }
    DistanceField outward = starts.field(from);
    if (outward != null) {
      return outward.moves(to);
    }
    DistanceField inward = board.grid.canStop(from) ? targets.field(to) : null;
    return inward != null
        ? inward.moves(from)
        : searchAndCache(from, to, space -> space.moves(from, to, landmarks.all()));
  }

  /**
   * A shortest path that is nearly straight, if one is quickly found; the same one each time.
   *
   * @param moves those of a shortest path if they are known, which may save the try; else negative
   */
  public @Nullable SquareList straightPath(long from, long to, long moves) {
    MoveOrdering ordering = board.orderForward;
    long longest = ordering == null ? -1 : ordering.least(Vector.between(from, to)) + MOST_DETOUR;
    if (ordering == null
        || moves > longest
        || isRuledOut(from, to)
        || !board.canStopOnBoth(from, to)) {
      return null;
    }
    return withWorkspace(space -> Optional.ofNullable(space.straightPath(from, to)))
        .filter(path -> path.size() - 1 <= longest)
        .orElse(null);
  }

  /**
   * Lends the reader the moves from the start to each square: exact on every shortest path to the
   * target, and elsewhere -1 or anything that is not too low.
   */
  public <T> T withLevels(long from, long to, Function<LongUnaryOperator, T> reader) {
    if (isRuledOut(from, to)) {
      return reader.apply(square -> -1);
    }
    DistanceField known = starts.field(from);
    if (known != null) {
      return reader.apply(known::moves);
    }
    LowerBounds bounds = new LowerBounds(board, landmarks.all(), from, to);
    return bounds.areSeparated()
        ? reader.apply(square -> -1)
        : searchAndCache(
            from, to, space -> space.bidirectional().withLevels(from, to, bounds, reader));
  }

  /** Whether {@link #count} takes this query. */
  public boolean counts(long from, long to) {
    return countsLeaps && board.canStopOnBoth(from, to);
  }

  /**
   * Finds the moves and counts the paths with one search.
   *
   * @param limited whether the limits on counting hold
   */
  public Counted count(long from, long to, boolean limited) {
    LowerBounds bounds = new LowerBounds(board, landmarks.all(), from, to);
    if (isRuledOut(from, to) || bounds.areSeparated()) {
      return Counted.UNREACHABLE;
    }
    return searchAndAddLandmark(
        from,
        space ->
            space
                .bidirectional()
                .withLog(
                    from,
                    to,
                    bounds,
                    (levels, moves) ->
                        moves < 0
                            ? Counted.UNREACHABLE
                            : new Counted(
                                moves, space.counter().count(levels, to, moves, limited))));
  }

  /** The work of the searches since the last call, in units of about a nanosecond. */
  public long takeWork() {
    return untakenWork.getAndSet(0) * board.workPerTile;
  }

  private boolean isRuledOut(long from, long to) {
    return (sublattice.excludes(Vector.between(from, to)) && !board.generator.endsInOtherMove(to))
        || !(board.grid.canStop(to) || board.generator.terrain().mayOnlyEndOn(to));
  }

  private <T> T searchAndCache(long from, long to, Function<Workspace, T> query) {
    return searchAndAddLandmark(
        from,
        space -> {
          long before = space.work();
          T answer = query.apply(space);
          long work = space.work() - before;
          untakenWork.addAndGet(work);
          if (starts.qualifies(from, work)) {
            ifItFits(
                room -> starts.keep(from, space.bidirectional().fieldFrom(from, room)),
                starts::giveUp);
          } else if (board.grid.canStop(to)
              && targets.field(to) == null
              && targets.qualifies(to, work)) {
            ifItFits(
                room -> targets.keep(to, space.bidirectional().fieldInto(to, room)),
                targets::giveUp);
          }
          return answer;
        });
  }

  /** Runs a query, and then adds a landmark if one is due. */
  private <T> T searchAndAddLandmark(long from, Function<Workspace, T> query) {
    return withWorkspace(
        space -> {
          long before = space.detourWork();
          T answer = query.apply(space);
          long detourWork = space.detourWork() - before;
          if (detourWork > 0 && board.grid.canStop(from) && landmarks.isDueAfter(detourWork)) {
            ifItFits(
                room -> landmarks.add(from, site -> space.bidirectional().landmarkAt(site, room)),
                () -> {});
          }
          return answer;
        });
  }

  private void ifItFits(Consumer<Account> buildCache, Runnable otherwise) {
    Account room = account.cache();
    try {
      buildCache.accept(room);
    } catch (Shortage shortage) {
      room.close();
      otherwise.run();
    }
  }

  /** A workspace whose query failed half-way is in no state to be used again, and is given up. */
  private <T> T withWorkspace(Function<Workspace, T> query) {
    Workspace kept = idle.poll();
    Workspace space = kept != null ? kept : new Workspace(board, account.part());
    try {
      T answer = query.apply(space);
      idle.push(space);
      return answer;
    } catch (RuntimeException | Error failure) {
      space.account.close();
      throw failure;
    }
  }
}
