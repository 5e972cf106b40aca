package chesspath.domain.internal.solver;

import chesspath.domain.Move;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.function.LongPredicate;

/**
 * Finds the lexicographically first shortest path, by taking at each square the first move that
 * helps.
 */
record PreferredPathSolver(Solver plain, MoveGenerator generator) implements Solver {
  @Override
  public long moves(long from, long to) {
    return plain.moves(from, to);
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    long[] squares = room.forMoves(moves(from, to));
    for (int made = 0; made < squares.length; made++) {
      squares[made] = made == 0 ? from : next(squares[made - 1], to, squares.length - 1 - made);
    }
    return new SquareList(squares);
  }

  private long next(long square, long to, int movesLeft) {
    LongPredicate helps =
        next -> next != to && generator.terrain().canStop(next) && moves(next, to) == movesLeft;
    long next = movesLeft == 0 ? to : square;
    for (Iterator<Move> moves = generator.piece().preferred().iterator(); next == square; ) {
      next = generator.follow(moves.next(), square, helps);
    }
    return next;
  }

  @Override
  public BigInteger count(long from, long to, Account scratch) {
    return plain.count(from, to, scratch);
  }
}
