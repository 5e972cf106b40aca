package chesspath.domain.internal.solver;

import chesspath.domain.internal.formula.Formula;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.tiles.Counted;
import java.math.BigInteger;

/**
 * One way to answer queries for one piece on one terrain, from any number of threads. Squares are
 * packed; they differ, both are on the board, and the first is empty. Any method may throw a {@link
 * chesspath.domain.Refusal}.
 */
public interface Solver extends Formula {
  /** What {@link #lookUp} gives when it takes a search to tell. */
  long UNKNOWN = -2;

  /** The {@link #moves}, if telling them takes no memory from the budget; else {@link #UNKNOWN}. */
  default long lookUp(long from, long to) {
    return moves(from, to);
  }

  /** Hears about how many queries there will be in all. */
  default void expect(long queries) {}

  /** One shortest path, the same each time, or an empty list. */
  SquareList path(long from, long to, PathRoom room);

  /** The number of shortest paths, of which there are some, with so many moves. */
  BigInteger count(long from, long to, long moves, Account scratch);

  /** The {@link #moves} and the {@link #count}, which some find at one go. */
  default Counted movesAndCount(long from, long to, Account scratch) {
    long moves = moves(from, to);
    return moves < 0 ? Counted.UNREACHABLE : new Counted(moves, count(from, to, moves, scratch));
  }
}
