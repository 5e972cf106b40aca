package chesspath.domain.solver;

import chesspath.domain.SquareList;
import chesspath.domain.formula.Formula;
import chesspath.domain.rules.MoveGenerator;
import java.math.BigInteger;

/** For a piece of limited reach on an open board: paths and counts follow from its distances. */
record FormulaSolver(MoveGenerator generator, Formula formula) implements Solver {
  @Override
  public long moves(long from, long to) {
    return formula.moves(from, to);
  }

  @Override
  public SquareList path(long from, long to) {
    return Backtrack.path(generator, square -> formula.moves(from, square), to);
  }

  @Override
  public BigInteger count(long from, long to) {
    return PathCounter.count(generator, square -> formula.moves(from, square), from, to);
  }
}
