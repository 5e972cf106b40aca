package chesspath.domain.tiles;

import chesspath.domain.SquareList;
import chesspath.domain.geometry.Sublattice;
import chesspath.domain.geometry.Vector;
import chesspath.domain.rules.MoveGenerator;
import java.util.Optional;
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
  private final Pool<Workspace> workspaces;

  /** For a terrain that {@link TileGrid#fits}. */
  public TileSearch(MoveGenerator generator) {
    board = new TileBoard(generator);
    sublattice = new Sublattice(generator.forward());
    long heap = Runtime.getRuntime().maxMemory();
    landmarks = new Landmarks(board.grid, heap / 8);
    starts = new Hubs(board.grid, heap / 16);
    targets = new Hubs(board.grid, heap / 16);
    workspaces =
        new Pool<>(() -> new Workspace(board), heap / 2 / SEARCH_BYTES_PER_TILE / board.grid.size);
  }

  /** The moves between two different packed squares, or -1. The mover may stop on the first. */
  public long moves(long from, long to) {
    if (isRuledOut(from, to)) {
      return -1;
    }
    Field outward = fieldFor(from, to);
    if (outward != null) {
      return outward.moves(to);
    }
    Field inward = targets.field(to);
    return inward != null
        ? inward.moves(from)
        : learning(from, to, space -> space.moves(from, to, landmarks.all()));
  }

  /** A shortest path that is nearly straight, if one is quickly found; the same one each time. */
  public @Nullable SquareList straightPath(long from, long to) {
    return isRuledOut(from, to) || !board.grid.canStop(to)
        ? null
        : workspaces.lend(space -> Optional.ofNullable(space.probePath(from, to))).orElse(null);
  }

  /**
   * Lends the reader the moves from the start to each square: exact on every shortest path to the
   * target, and elsewhere -1 or anything that is not too low.
   */
  public <T> T trace(long from, long to, Function<LongUnaryOperator, T> reader) {
    if (isRuledOut(from, to)) {
      return reader.apply(square -> -1);
    }
    Field known = fieldFor(from, to);
    if (known != null) {
      return reader.apply(known::moves);
    }
    Bounds bounds = new Bounds(board, landmarks.all(), from, to);
    return bounds.areSeparated()
        ? reader.apply(square -> -1)
        : learning(from, to, space -> space.waves().trace(from, to, bounds, reader));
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
        : starts.keep(from, workspaces.lend(space -> space.waves().fieldFrom(from)));
  }

  private <T> T learning(long from, long to, Function<Workspace, T> query) {
    return workspaces.lend(
        space -> {
          long before = space.work();
          long wavesBefore = space.waveWork();
          T answer = query.apply(space);
          long work = space.work() - before;
          if (starts.qualifies(from, work)) {
            starts.keep(from, space.waves().fieldFrom(from));
          } else if (targets.field(to) == null && targets.qualifies(to, work)) {
            targets.keep(to, space.waves().fieldInto(to));
          } else if (space.waveWork() > wavesBefore) {
            landmarks.account(space.waveWork() - wavesBefore, from, space.waves());
          }
          return answer;
        });
  }
}
