package chesspath.domain.internal.solver;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.SquareList;

/**
 * Gives out the array for a path, once its length is known.
 *
 * @param longest the most moves of a path that is wanted
 */
public record PathRoom(long longest, Account scratch) {
  /** A shorter path is not worth the budget's lock. */
  private static final int SHORTEST_CHARGED = 1 << 12;

  /** The path is longer than wanted. Its length is the answer. */
  public static final class Unwanted extends RuntimeException {
    public final long moves;

    Unwanted(long moves) {
      super(null, null, false, false);
      this.moves = moves;
    }
  }

  /** Room for the squares of a path of so many moves, which is none for -1. */
  public long[] forMoves(long moves) {
    if (moves > longest) {
      throw new Unwanted(moves);
    }
    Limits.checkPath(moves);
    if (moves >= SHORTEST_CHARGED) {
      scratch.charge(8 * moves);
    }
    return new long[(int) moves + 1];
  }

  /** A path that was found without asking first. */
  SquareList admit(SquareList path) {
    if (path.size() - 1 > longest) {
      throw new Unwanted(path.size() - 1);
    }
    return path;
  }
}
