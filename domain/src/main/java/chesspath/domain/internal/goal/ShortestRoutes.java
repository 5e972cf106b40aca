package chesspath.domain.internal.goal;

import static java.util.Objects.requireNonNull;

import chesspath.domain.Square;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.SquareList;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads paths and counts out of a {@link StateSearch} that has found a route, from its ends back.
 */
public final class ShortestRoutes {
  private static final int BYTES_PER_STATE = 128;

  private final StateSearch search;
  private final Account account;

  public ShortestRoutes(StateSearch search, Account account) {
    this.search = search;
    this.account = account;
  }

  /** One shortest path, the same each time. */
  public SquareList path() {
    long[] squares = new long[search.moves() + 1];
    long[] state = {search.ends().get(0)};
    for (int move = search.moves(); move >= 0; move--) {
      squares[move] = search.square(state[0]);
      search.forEachBefore(state[0], before -> state[0] = before);
    }
    return new SquareList(squares);
  }

  /** The number of shortest routes. */
  public BigInteger count() {
    return requireNonNull(waysToAnEnd().get(search.start()));
  }

  /** The states on shortest routes, each with the number of ways from it to an end. */
  private Map<Long, BigInteger> waysToAnEnd() {
    Map<Long, BigInteger> ways = new HashMap<>();
    search.ends().forEach(end -> ways.put(end, BigInteger.ONE));
    Map<Long, BigInteger> layer = Map.copyOf(ways);
    for (int move = search.moves(); move > 0; move--) {
      Map<Long, BigInteger> earlier = new HashMap<>();
      layer.forEach(
          (state, count) ->
              search.forEachBefore(state, before -> earlier.merge(before, count, BigInteger::add)));
      account.chargeSmall((long) BYTES_PER_STATE * earlier.size());
      ways.putAll(earlier);
      layer = earlier;
    }
    return ways;
  }

  /** Every shortest route. */
  public Stream<List<Square>> all() {
    Set<Long> useful = waysToAnEnd().keySet();
    return new RouteTree(
            search.moves(),
            search.start(),
            (state, movesMade) -> search.after(state).filter(useful::contains).toArray(),
            search::square)
        .routes();
  }
}
