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
  private static final int LEAST_SLACK = Integer.getInteger("slack", 6);
  private static final double GROW = Integer.getInteger("grow", 300) / 100.0;
  private static final double UP = Integer.getInteger("up", 120) / 100.0;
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
    double slack = least == 0 ? Wave.UNBOUNDED : LEAST_SLACK + stretch * least;
    for (boolean first = true; ; first = false) {
      int bound = (int) (least + slack);
      int moves = meet(from, to, bounds, bound, levels);
      if (moves == UNREACHABLE) {
        return moves;
      }
      // A longer route than the bound is real, but a shorter one may have been dropped.
      if (moves != BOUND_TOO_TIGHT
          && (moves <= bound || !(forward.wasPruned() || backward().wasPruned()))) {
        stretch = Math.max(0.001, Math.min(10, first ? stretch * 0.95 : stretch * UP));
        return moves;
      }
      slack = moves == BOUND_TOO_TIGHT ? slack * GROW : moves - least;
    }
  }

  private int meet(long from, long to, Bounds bounds, int bound, @Nullable Trail levels) {
    Wave back = backward();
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
      if (smaller.meets(ahead ? back : forward)) {
        return forward.level() + back.level();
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
