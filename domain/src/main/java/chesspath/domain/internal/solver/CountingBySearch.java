package chesspath.domain.internal.solver;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Cached;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import java.math.BigInteger;

/**
 * A formula's solver on a board that is small enough to search, where a search counts a leaper's
 * paths several times as fast.
 */
record CountingBySearch(Solver formula, Cached<Solver> search) implements Solver {
  static boolean suits(MoveGenerator generator) {
    return !generator.rides() && generator.terrain().bounds().hasAtMost(Limits.ALWAYS_COUNTED_AREA);
  }

  @Override
  public long moves(long from, long to) {
    return formula.moves(from, to);
  }

  @Override
  public long lookUp(long from, long to) {
    return formula.lookUp(from, to);
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    return formula.path(from, to, room);
  }

  @Override
  public BigInteger count(long from, long to, long moves, Account scratch) {
    return search.use(solver -> solver.count(from, to, moves, scratch));
  }
}
