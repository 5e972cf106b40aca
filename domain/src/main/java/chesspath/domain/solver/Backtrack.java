package chesspath.domain.solver;

import chesspath.domain.SquareList;
import chesspath.domain.rules.Limits;
import chesspath.domain.rules.MoveGenerator;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/**
 * Walks back from the target through levels: the moves from the start to each square, exact on
 * every shortest path and elsewhere -1 or not too low. A square one level down that has a move to a
 * square of a shortest path is on one too, so what is found does not depend on the other levels.
 */
final class Backtrack {
  private Backtrack() {}

  /** The path that, seen from the target, repeats a move while it can, else takes the first. */
  static SquareList path(MoveGenerator generator, LongUnaryOperator levels, long to) {
    long moves = levels.applyAsLong(to);
    Limits.checkPath(moves);
    long[] squares = new long[(int) moves + 1];
    for (int level = (int) moves; level >= 0; level--) {
      int wanted = level;
      LongPredicate fits = before -> levels.applyAsLong(before) == wanted;
      squares[level] =
          level == moves
              ? to
              : generator.findBefore(
                  squares[level + 1], squares[Math.min(level + 2, (int) moves)], fits);
    }
    return new SquareList(squares);
  }
}
