package chesspath.domain.route;

import chesspath.domain.Square;
import java.util.Arrays;
import java.util.Set;

/**
 * One question for a {@link Router}.
 *
 * @param details what the answer is to hold besides the number of moves
 * @param longestPath a path of more moves is left out of the answer
 */
public record Request(Square from, Goal goal, Set<Detail> details, long longestPath) {
  public Request {
    details = Set.copyOf(details);
  }

  /** Asks for the fewest moves, and these details. */
  public static Request of(Square from, Goal goal, Detail... details) {
    return new Request(from, goal, Set.copyOf(Arrays.asList(details)), Long.MAX_VALUE);
  }
}
