package chesspath.domain.internal.solver;

import chesspath.domain.internal.index.DistanceIndex;
import chesspath.domain.internal.index.HubIndex;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.tiles.Counted;
import chesspath.domain.internal.tiles.TileSearch;
import java.math.BigInteger;

/** For any piece on any terrain that is small enough to search. */
final class SearchSolver implements Solver {
  private final MoveGenerator generator;
  private final TileSearch search;
  private final IndexWhenItPays indexing;

  SearchSolver(MoveGenerator generator, Account account) {
    this.generator = generator;
    search = new TileSearch(generator, account);
    indexing = new IndexWhenItPays(generator, account);
  }

  @Override
  public void expect(long queries) {
    indexing.expect(queries);
  }

  @Override
  public long lookUp(long from, long to) {
    DistanceIndex index = indexing.forQuery(from, to);
    return index == null ? UNKNOWN : index.moves(from, to);
  }

  @Override
  public long moves(long from, long to) {
    long moves = lookUp(from, to);
    if (moves == UNKNOWN) {
      moves = search.moves(from, to);
      indexing.record(search.takeWork());
    }
    return moves;
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    SquareList straight = search.straightPath(from, to, lookUp(from, to));
    if (straight != null) {
      indexing.recordPath(0);
      return room.admit(straight);
    }
    return pathFromLevels(from, to, room);
  }

  /** The path that {@link Backtrack} finds. */
  SquareList pathFromLevels(long from, long to, PathRoom room) {
    if (indexing.forQuery(from, to) instanceof HubIndex index) {
      long moves = index.moves(from, to);
      return Backtrack.path(generator, moves, index.walkBack(from, to, moves)::stepTo, to, room);
    }
    SquareList path =
        search.withLevels(from, to, levels -> Backtrack.path(generator, levels, to, room));
    indexing.recordPath(search.takeWork());
    return path;
  }

  @Override
  public BigInteger count(long from, long to, long moves, Account scratch) {
    return movesAndCount(from, to, scratch).paths();
  }

  @Override
  public Counted movesAndCount(long from, long to, Account scratch) {
    if (search.counts(from, to)) {
      return search.count(from, to, !PathCounter.isAlwaysCounted(generator, from, to));
    }
    Counted counted =
        search.withLevels(
            from,
            to,
            levels -> {
              long moves = levels.applyAsLong(to);
              return moves < 0
                  ? Counted.UNREACHABLE
                  : new Counted(moves, PathCounter.count(generator, levels, from, to, scratch));
            });
    // No index would have saved this work.
    search.takeWork();
    return counted;
  }
}
