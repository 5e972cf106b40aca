package chesspath.domain.internal.solver;

import chesspath.domain.internal.formula.Formula;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import java.math.BigInteger;

/** For a piece of limited reach on an open board: paths and counts follow from its distances. */
record FormulaSolver(MoveGenerator generator, Formula formula) implements Solver {
  @Override
  public long moves(long from, long to) {
    return formula.moves(from, to);
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    return Backtrack.path(generator, square -> formula.moves(from, square), to, room);
  }

  @Override
  public BigInteger count(long from, long to, long moves, Account scratch) {
    return PathCounter.count(generator, square -> formula.moves(from, square), from, to, scratch);
  }
}
