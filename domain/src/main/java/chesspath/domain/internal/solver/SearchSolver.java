package chesspath.domain.internal.solver;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.tiles.TileSearch;
import java.math.BigInteger;

/** For any piece on any terrain that is small enough to search. */
final class SearchSolver implements Solver {
  private final MoveGenerator generator;
  private final TileSearch search;

  SearchSolver(MoveGenerator generator, Account account) {
    this.generator = generator;
    search = new TileSearch(generator, account);
  }

  @Override
  public long lookUp(long from, long to) {
    return UNKNOWN;
  }

  @Override
  public long moves(long from, long to) {
    return search.moves(from, to);
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    SquareList straight = search.straightPath(from, to);
    return straight != null
        ? room.admit(straight)
        : search.withLevels(from, to, levels -> Backtrack.path(generator, levels, to, room));
  }

  @Override
  public BigInteger count(long from, long to, Account scratch) {
    return search.withLevels(
        from, to, levels -> PathCounter.count(generator, levels, from, to, scratch));
  }
}
