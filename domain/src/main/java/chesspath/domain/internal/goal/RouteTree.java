package chesspath.domain.internal.goal;

import chesspath.domain.Square;
import chesspath.domain.internal.rules.Limits;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * All shortest routes of one query, as the states that may follow each state. No branch is a dead
 * end.
 *
 * @param moves the length of every route
 * @param squares gives the packed square of a state
 */
public record RouteTree(long moves, long start, Branches branches, LongUnaryOperator squares) {
  /** Gives the states that may follow one, in a fixed order. */
  public interface Branches {
    long[] after(long state, int movesMade);
  }

  /** The routes, found one at a time, in memory that grows only with their length. */
  public Stream<List<Square>> routes() {
    Limits.checkListed(moves);
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(
            new RouteIterator(this), Spliterator.ORDERED | Spliterator.NONNULL),
        false);
  }
}
