package chesspath.domain.internal.tiles;

import chesspath.domain.internal.geometry.Vector;
import chesspath.domain.internal.memory.Account;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Bidirectional breadth-first search, with the pruning of iterative-deepening A*. It guesses a
 * bound on the length, drops the tiles that no path so short can use, and tries again with a looser
 * bound if the two searches do not meet. One thread reuses it.
 */
final class BidirectionalSearch {
  private static final int LEAST_SLACK = 2;

  /** A landmark's bound is near the truth, and a try that is too tight for it fails early. */
  private static final double STRETCH_WITH_LANDMARKS = 0.008;

  private static final double GROWTH_WITH_LANDMARKS = 2.3;

  /** A bound from geometry may be far off, and a try that is too tight for it fails late. */
  private static final double GROWTH = 4;

  /**
   * Where routes exceed the bound from geometry by a smaller share, landmarks cost more than they
   * save.
   */
  private static final double STRETCH_FOR_LANDMARKS = 0.08;

  private static final int UNREACHABLE = -1;
  private static final int BOUND_TOO_TIGHT = -2;

  private final TileBoard board;
  private final Account account;
  private final TileBfs forward;
  private @Nullable TileBfs backward;
  private @Nullable LevelLog log;

  private final Stretch stretch = new Stretch();

  private long detourWork;

  BidirectionalSearch(TileBoard board, Account account) {
    this.board = board;
    this.account = account;
    forward = new TileBfs(board.grid, board.forward, account);
  }

  /** The moves between two different squares, or -1. */
  int moves(long from, long to, LowerBounds bounds) {
    return search(from, to, bounds, null);
  }

  /** Hands over levels that are exact on every shortest path, and nowhere too low. */
  <T> T withLevels(long from, long to, LowerBounds bounds, Function<LongUnaryOperator, T> reader) {
    return withLog(
        from,
        to,
        bounds,
        (levels, moves) ->
            reader.apply(
                square ->
                    square == from
                        ? 0
                        : square == to
                            ? moves
                            : levels.level(board.grid.tile(square), board.grid.bit(square))));
  }

  /**
   * The same as a log, which may lack the two ends, and with the moves of a shortest path or -1.
   */
  <T> T withLog(long from, long to, LowerBounds bounds, BiFunction<LevelLog, Integer, T> reader) {
    LevelLog levels = log == null ? new LevelLog(board.grid, account) : log;
    log = levels;
    int moves = search(from, to, bounds, levels);
    // The backward search has seen the rest of every shortest path.
    while (forward.level() < moves) {
      forward.keepWithin(backward());
      forward.advance();
    }
    try {
      return reader.apply(levels, moves);
    } finally {
      forward.erase(levels);
    }
  }

  private int search(long from, long to, LowerBounds bounds, @Nullable LevelLog levels) {
    long before = work();
    int moves = deepen(from, to, bounds, levels);
    boolean nearBound =
        moves >= 0
            && bounds.least() > 0
            && moves <= 2 * LEAST_SLACK + bounds.least() * (1 + STRETCH_FOR_LANDMARKS);
    detourWork += nearBound && !bounds.hasLandmarks() ? 0 : work() - before;
    return moves;
  }

  private int deepen(long from, long to, LowerBounds bounds, @Nullable LevelLog levels) {
    Vector route = Vector.between(from, to);
    int least = bounds.least();
    boolean close = bounds.hasLandmarks();
    double slack =
        least == 0
            ? TileBfs.UNBOUNDED
            : close
                ? LEAST_SLACK + least * STRETCH_WITH_LANDMARKS
                : 1 + least * stretch.guess(route);
    // A try finds any route within its bound. Past that it may still find one, but overstate it.
    int best = TileBfs.UNBOUNDED;
    // The bound that proves the best one shortest. Levels need all shortest routes to be within it.
    int enough = best;
    while (true) {
      int bound = Math.min((int) (least + slack), enough);
      int moves = meet(from, to, bounds, bound, levels);
      if (moves == UNREACHABLE) {
        return moves;
      }
      if (moves != BOUND_TOO_TIGHT) {
        best = Math.min(best, board.possibleLength(from, to, moves));
        enough = levels != null ? best : board.possibleLength(from, to, best - 1);
      }
      if (enough <= bound || !(forward.wasPruned() || backward().wasPruned())) {
        stretch.learn(route, (double) (best - least) / Math.max(1, least));
        return best;
      }
      slack = Math.max(slack, LEAST_SLACK) * (close ? GROWTH_WITH_LANDMARKS : GROWTH);
    }
  }

  private int meet(long from, long to, LowerBounds bounds, int bound, @Nullable LevelLog levels) {
    TileBfs back = backward();
    int least = bounds.least();
    if (levels != null) {
      forward.erase(levels);
    }
    forward.start(
        from,
        visitor -> board.generator.forEachFrom(from, visitor),
        bounds.toTarget(),
        bound,
        levels);
    back.start(
        to, visitor -> board.generator.forEachBefore(to, visitor), bounds.fromStart(), bound, null);
    int made = forward.level() + back.level();
    if (made > 0 && board.generator.isClear(from, to)) {
      return 1;
    }
    if (made == 2 && forward.meets(back)) {
      return 2;
    }
    while (true) {
      boolean ahead = forward.frontier.size <= back.frontier.size;
      TileBfs smaller = ahead ? forward : back;
      if (smaller.frontier.size == 0) {
        return smaller.wasPruned() ? BOUND_TOO_TIGHT : UNREACHABLE;
      }
      smaller.advance();
      int moves = forward.level() + back.level();
      if (moves >= least && smaller.meets(ahead ? back : forward)) {
        return moves;
      }
    }
  }

  DistanceField fieldFrom(long origin, Account owner) {
    return new DistanceField(board.generator, forward, origin, owner);
  }

  DistanceField fieldInto(long origin, Account owner) {
    return new DistanceField(board.generator, backward(), origin, owner);
  }

  Landmark landmarkAt(long site, Account owner) {
    return new Landmark(board.generator, forward, site, owner);
  }

  long work() {
    return forward.work() + (backward == null ? 0 : backward.work());
  }

  /** The part of the {@link #work} that landmarks might have cut down. */
  long detourWork() {
    return detourWork;
  }

  private TileBfs backward() {
    if (backward == null) {
      backward = new TileBfs(board.grid, board.backward, account);
    }
    return backward;
  }
}
