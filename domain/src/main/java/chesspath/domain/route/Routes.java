package chesspath.domain.route;

import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.internal.state.RouteTree;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One way to find the shortest routes from a start to a goal. */
interface Routes {
  /** The quickest way that is exact for this mover and goal. */
  static Routes of(Mover mover, Square from, Goal goal) {
    Routes search = new SearchedRoutes(mover, from, goal);
    Routes quick;
    if (!mover.hasSolver) {
      return search;
    } else if (goal.hasOnly(Via.class)) {
      quick = new ViaRoutes(mover, from, goal);
    } else if (NearestRoutes.suits(goal)) {
      quick = new NearestRoutes(mover, from, goal, search);
    } else if (StarTour.suits(mover, goal)) {
      quick = new StarTour(mover, from, goal, search);
    } else {
      return search;
    }
    return mover.isPlain ? quick : new AmpleStocks(mover, quick, search);
  }

  /**
   * The fewest moves, and these details. Throws {@link Refusal}.
   *
   * @param longestPath a path of more moves is left out
   */
  Answer solve(Set<Detail> details, long longestPath);

  /** All the routes; empty if there is none. Throws {@link Refusal}. */
  Optional<RouteTree> tree();

  /** The answer without details for so many moves, which are -1 if there is no route. */
  static Answer withoutDetails(long moves, Square end) {
    return moves < 0
        ? new Answer.Unreachable()
        : new Answer.Solved(moves, List.of(), Optional.empty(), end);
  }
}
