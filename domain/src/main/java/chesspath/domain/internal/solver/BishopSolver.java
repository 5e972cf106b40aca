package chesspath.domain.internal.solver;

import chesspath.domain.Box;
import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.formula.BishopOnRectangle;
import chesspath.domain.internal.formula.Formula;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import java.math.BigInteger;

/** For the bishop on an open board with edges, where it may have to bounce between them. */
final class BishopSolver implements Solver {
  private final MoveGenerator generator;
  private final Formula formula;
  private final Solver nearby;

  BishopSolver(MoveGenerator generator) {
    this.generator = generator;
    formula = new BishopOnRectangle(generator.terrain().bounds());
    nearby = new RiderSolver(generator, null);
  }

  @Override
  public long moves(long from, long to) {
    return formula.moves(from, to);
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    long moves = moves(from, to);
    if (moves <= 2) {
      return nearby.path(from, to, room);
    }
    long[] squares = room.forMoves(moves);
    squares[(int) moves] = to;
    for (int level = (int) moves; level > 2; level--) {
      squares[level - 1] = bounceBefore(from, squares[level], level - 1);
    }
    squares[0] = from;
    squares[1] = nearby.path(from, squares[2], room).packed(1);
    return new SquareList(squares);
  }

  /**
   * Some shortest route comes to this square from an edge, so one of the four rides back to an edge
   * is on it.
   */
  private long bounceBefore(long from, long square, int level) {
    Box box = generator.terrain().bounds();
    int x = PackedSquare.x(square);
    int y = PackedSquare.y(square);
    for (Move move : generator.backward()) {
      int leaps = Math.min(move.dx() > 0 ? box.maxX() - x : x, move.dy() > 0 ? box.maxY() - y : y);
      long edge = PackedSquare.of(x + leaps * move.dx(), y + leaps * move.dy());
      if (moves(from, edge) == level) {
        return edge;
      }
    }
    throw new IllegalStateException("no bounce before " + PackedSquare.unpack(square));
  }

  @Override
  public BigInteger count(long from, long to, long moves, Account scratch) {
    if (moves <= 2) {
      return nearby.count(from, to, moves, scratch);
    }
    return new FormulaSolver(generator, formula).count(from, to, moves, scratch);
  }
}
