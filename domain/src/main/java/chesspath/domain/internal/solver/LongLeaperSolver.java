package chesspath.domain.internal.solver;

import chesspath.domain.Move;
import chesspath.domain.Piece;
import chesspath.domain.internal.formula.LongLeaper;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import java.math.BigInteger;

/** For {@code leaper(a,b)} with long leaps on the open infinite board. */
record LongLeaperSolver(MoveGenerator generator, LongLeaper leaper) implements Solver {

  /** Whether the piece has one leap, in all directions. */
  static boolean suits(MoveGenerator generator) {
    Move move = generator.forward().get(0);
    return generator.piece().movesLike(Piece.of("leaper", Move.allWays(move.dx(), move.dy(), 1)));
  }

  static Solver of(MoveGenerator generator) {
    Move move = generator.forward().get(0);
    return new LongLeaperSolver(
        generator, new LongLeaper(move.leap(), Math.min(Math.abs(move.dx()), Math.abs(move.dy()))));
  }

  @Override
  public long moves(long from, long to) {
    return within(from, to).moves(from, to);
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    return new FormulaSolver(generator, within(from, to)).path(from, to, room);
  }

  @Override
  public BigInteger count(long from, long to, long moves, Account scratch) {
    return within(from, to).count(from, to);
  }

  private LongLeaper within(long from, long to) {
    if (!leaper.spans(from, to)) {
      throw Limits.search();
    }
    return leaper;
  }
}
