package chesspath.domain.solver;

import chesspath.domain.SquareList;
import chesspath.domain.rules.MoveGenerator;
import chesspath.domain.tiles.TileSearch;
import java.math.BigInteger;

/** For any piece on any terrain that is small enough to search. */
final class SearchSolver implements Solver {
  private final MoveGenerator generator;
  private final TileSearch search;

  SearchSolver(MoveGenerator generator) {
    this.generator = generator;
    search = new TileSearch(generator);
  }

  @Override
  public long moves(long from, long to) {
    return search.moves(from, to);
  }

  @Override
  public SquareList path(long from, long to) {
    SquareList straight = search.straightPath(from, to);
    return straight != null
        ? straight
        : search.trace(from, to, levels -> Backtrack.path(generator, levels, to));
  }

  @Override
  public BigInteger count(long from, long to) {
    return search.trace(from, to, levels -> PathCounter.count(generator, levels, from, to));
  }
}
