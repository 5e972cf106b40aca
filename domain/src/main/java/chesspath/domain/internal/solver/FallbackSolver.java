package chesspath.domain.internal.solver;

import chesspath.domain.Refusal;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Cached;
import chesspath.domain.internal.rules.SquareList;
import java.math.BigInteger;
import java.util.function.Function;

/** Asks a quick solver, and searches only for what that refuses. */
record FallbackSolver(Solver quick, Cached<Solver> search) implements Solver {
  @Override
  public long lookUp(long from, long to) {
    try {
      return quick.lookUp(from, to);
    } catch (Refusal beyondIt) {
      return UNKNOWN;
    }
  }

  @Override
  public void expect(long queries) {
    search.ifPresent(solver -> solver.expect(queries));
  }

  @Override
  public long moves(long from, long to) {
    return ask(solver -> solver.moves(from, to));
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    return ask(solver -> solver.path(from, to, room));
  }

  @Override
  public BigInteger count(long from, long to, Account scratch) {
    return ask(solver -> solver.count(from, to, scratch));
  }

  private <T> T ask(Function<Solver, T> query) {
    try {
      return query.apply(quick);
    } catch (Refusal beyondIt) {
      return search.use(query);
    }
  }
}
