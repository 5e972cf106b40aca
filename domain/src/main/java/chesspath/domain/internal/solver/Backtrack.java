package chesspath.domain.internal.solver;

import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/**
 * Finds a shortest path by walking back from the target, each time to a square one move nearer the
 * start. The levels, which are the moves from the start, need be exact only on shortest paths;
 * elsewhere they may be too high or -1. So the path does not depend on how they were found.
 */
final class Backtrack {
  /** Hears of each square of the path, before the one before it is looked for. */
  interface Listener {
    void arriveAt(long square, int level);
  }

  private Backtrack() {}

  static SquareList path(
      MoveGenerator generator, LongUnaryOperator levels, long to, PathRoom room) {
    return path(generator, levels, (square, level) -> {}, to, room);
  }

  /** The path that, seen from the target, repeats a move while it can, else takes the first. */
  static SquareList path(
      MoveGenerator generator,
      LongUnaryOperator levels,
      Listener listener,
      long to,
      PathRoom room) {
    long moves = levels.applyAsLong(to);
    long[] squares = room.forMoves(moves);
    // One test serves all levels, since a new one for each would cost as much as the step.
    int[] wanted = {0};
    LongPredicate fits =
        before ->
            levels.applyAsLong(before) == wanted[0]
                && (wanted[0] == 0 || generator.terrain().canStop(before));
    for (int level = (int) moves; level >= 0; level--) {
      wanted[0] = level;
      squares[level] =
          level == moves
              ? to
              : generator.findBefore(
                  squares[level + 1], squares[Math.min(level + 2, (int) moves)], fits);
      listener.arriveAt(squares[level], level);
    }
    return new SquareList(squares);
  }
}
