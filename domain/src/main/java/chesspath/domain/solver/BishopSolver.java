package chesspath.domain.solver;

import chesspath.domain.Move;
import chesspath.domain.Packed;
import chesspath.domain.SquareList;
import chesspath.domain.formula.BishopOnRectangle;
import chesspath.domain.formula.Formula;
import chesspath.domain.rules.Box;
import chesspath.domain.rules.Limits;
import chesspath.domain.rules.MoveGenerator;
import java.math.BigInteger;

/** For the bishop on an open board with edges, where it may have to bounce between them. */
final class BishopSolver implements Solver {
  private final MoveGenerator generator;
  private final Formula formula;
  private final Solver nearby;

  BishopSolver(MoveGenerator generator) {
    this.generator = generator;
    formula = new BishopOnRectangle(generator.terrain().bounds());
    nearby = new TwoMoveSolver(generator);
  }

  @Override
  public long moves(long from, long to) {
    return formula.moves(from, to);
  }

  @Override
  public SquareList path(long from, long to) {
    long moves = moves(from, to);
    if (moves <= 2) {
      return nearby.path(from, to);
    }
    Limits.checkPath(moves);
    long[] squares = new long[(int) moves + 1];
    squares[(int) moves] = to;
    for (int level = (int) moves; level > 2; level--) {
      squares[level - 1] = bounceBefore(from, squares[level], level - 1);
    }
    squares[0] = from;
    squares[1] = nearby.path(from, squares[2]).packed(1);
    return new SquareList(squares);
  }

  /** Going back all the way to an edge gives up nothing, so one of the four ways must do. */
  private long bounceBefore(long from, long square, int level) {
    Box box = generator.terrain().bounds();
    int x = Packed.x(square);
    int y = Packed.y(square);
    for (Move move : generator.backward()) {
      int room = Math.min(move.dx() > 0 ? box.maxX() - x : x, move.dy() > 0 ? box.maxY() - y : y);
      long edge = Packed.of(x + room * move.dx(), y + room * move.dy());
      if (moves(from, edge) == level) {
        return edge;
      }
    }
    throw new IllegalStateException("no bounce before " + Packed.unpack(square));
  }

  @Override
  public BigInteger count(long from, long to) {
    long moves = moves(from, to);
    if (moves <= 2) {
      return nearby.count(from, to);
    }
    return new FormulaSolver(generator, formula).count(from, to);
  }
}
