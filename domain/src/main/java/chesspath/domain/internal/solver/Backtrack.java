package chesspath.domain.internal.solver;

import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/**
 * Finds a shortest path by walking back from the target, each time to a square one move nearer the
 * start. Seen from the target, the path repeats a move while it can, and else takes the first. So
 * it does not depend on how the distances were found.
 */
final class Backtrack {
  private Backtrack() {}

  /**
   * The path by levels, which are the moves from the start. They need be exact only on shortest
   * paths; elsewhere they may be too high or -1.
   */
  static SquareList path(
      MoveGenerator generator, LongUnaryOperator levels, long to, PathRoom room) {
    long[] level = {levels.applyAsLong(to)};
    LongPredicate stepTo =
        before -> {
          boolean isNearer =
              levels.applyAsLong(before) == level[0] - 1
                  && (level[0] == 1 || generator.terrain().canStop(before));
          level[0] -= isNearer ? 1 : 0;
          return isNearer;
        };
    return path(generator, level[0], stepTo, to, room);
  }

  /**
   * The path of so many moves, which is empty for -1.
   *
   * @param stepTo goes to a square if that is one move nearer the start, and tells whether it is
   */
  static SquareList path(
      MoveGenerator generator, long moves, LongPredicate stepTo, long to, PathRoom room) {
    long[] squares = room.forMoves(moves);
    long square = to;
    long after = to;
    for (int level = (int) moves; level >= 0; level--) {
      squares[level] = square;
      square = level == 0 ? square : generator.findBefore(square, after, stepTo);
      after = squares[level];
    }
    return new SquareList(squares);
  }
}
