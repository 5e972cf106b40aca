package chesspath.domain.solver;

import chesspath.domain.SquareList;
import chesspath.domain.formula.Formula;
import java.math.BigInteger;

/**
 * One way to answer queries for one piece on one terrain, from any number of threads. Squares are
 * packed; they differ, both are on the board, and the mover may stop on the first. Any method may
 * throw a {@link chesspath.domain.Refusal}.
 */
public interface Solver extends Formula {
  /** One shortest path, the same each time, or an empty list. */
  SquareList path(long from, long to);

  /** The number of shortest paths. */
  BigInteger count(long from, long to);
}
