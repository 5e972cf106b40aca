package chesspath.domain.tiles;

import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds one distance with a wave from each end. It guesses a bound on the length, lets the waves
 * drop the tiles that no such path can use, and tries again with a looser bound if they do not
 * meet. One thread reuses it.
 */
final class PairSearch {
  private static final int LEAST_SLACK = 4;

  /** A landmark's bound is near the truth, and a try that is too tight for it fails early. */
  private static final double STRETCH_WITH_LANDMARKS = 0.01;

  private static final double GROWTH_WITH_LANDMARKS = 2.3;

  /** A bound from geometry may be far off, and a try that is too tight for it fails late. */
  private static final double GROWTH = 4;

  private static final int UNREACHABLE = -1;
  private static final int BOUND_TOO_TIGHT = -2;

  private final TileBoard board;
  private final Wave forward;
  private @Nullable Wave backward;
  private @Nullable Trail trail;

  /** How far past their lower bound most of the recent routes were, as a share of that bound. */
  private double stretch = 0.05;

  PairSearch(TileBoard board) {
    this.board = board;
    forward = new Wave(board.grid, board.forward);
  }

  /** The moves between two different squares that the mover may stop on, or -1. */
  int moves(long from, long to, Bounds bounds) {
    return search(from, to, bounds, null);
  }

  /** Hands over levels that are exact on every shortest path, and nowhere too low. */
  <T> T trace(long from, long to, Bounds bounds, Function<LongUnaryOperator, T> reader) {
    Trail levels = trail == null ? new Trail(board.grid) : trail;
    trail = levels;
    int moves = search(from, to, bounds, levels);
    // The backward wave has seen the rest of every shortest path.
    while (forward.level() < moves) {
      forward.keepWithin(backward());
      forward.advance();
    }
    try {
      return reader.apply(square -> levels.level(board.grid.tile(square), board.grid.bit(square)));
    } finally {
      forward.erase(levels);
    }
  }

  private int search(long from, long to, Bounds bounds, @Nullable Trail levels) {
    int least = bounds.least();
    boolean close = bounds.hasLandmarks();
    double slack =
        least == 0
            ? Wave.UNBOUNDED
            : LEAST_SLACK + least * (close ? STRETCH_WITH_LANDMARKS : stretch);
    while (true) {
      int bound = (int) (least + slack);
      int moves = meet(from, to, bounds, bound, levels);
      if (moves == UNREACHABLE) {
        return moves;
      }
      // A longer route than the bound is real, but a shorter one may have been dropped.
      if (moves != BOUND_TOO_TIGHT
          && (moves <= bound || !(forward.wasPruned() || backward().wasPruned()))) {
        learn((double) (moves - least) / Math.max(1, least));
        return moves;
      }
      slack *= close ? GROWTH_WITH_LANDMARKS : GROWTH;
      slack = moves == BOUND_TOO_TIGHT ? slack : Math.min(slack, moves - least);
    }
  }

  /** Rises quickly and sinks slowly, so that the first guess is enough for most queries. */
  private void learn(double needed) {
    stretch += (needed - stretch) * (needed > stretch ? 0.6 : 0.1);
  }

  private int meet(long from, long to, Bounds bounds, int bound, @Nullable Trail levels) {
    Wave back = backward();
    int least = bounds.least();
    if (levels != null) {
      forward.erase(levels);
    }
    forward.start(from, bounds::toTarget, bound, levels);
    back.start(to, bounds::fromStart, bound, null);
    while (true) {
      boolean ahead = forward.frontier.size <= back.frontier.size;
      Wave smaller = ahead ? forward : back;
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

  Field fieldFrom(long origin) {
    return new Field(board.generator, board.grid, forward, origin);
  }

  Field fieldInto(long origin) {
    return new Field(board.generator, board.grid, backward(), origin);
  }

  long work() {
    return forward.work() + (backward == null ? 0 : backward.work());
  }

  private Wave backward() {
    if (backward == null) {
      backward = new Wave(board.grid, board.backward);
    }
    return backward;
  }
}
