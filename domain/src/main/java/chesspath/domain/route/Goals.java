package chesspath.domain.route;

import static java.util.Objects.requireNonNull;

import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.internal.goal.ShortestRoutes;
import chesspath.domain.internal.goal.StateSearch;
import chesspath.domain.internal.goal.Task;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.rules.Terrain;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers a goal that changes the board. */
final class Goals {
  private Goals() {}

  static Answer solve(Mover mover, Request request) {
    if (!StarTour.suits(mover, request.goal())) {
      return mover.ledger.run(scratch -> searchStates(mover, request, scratch));
    }
    Answer tour = new StarTour(mover, request.from(), request.goal()).solve(request);
    if (tour instanceof Answer.Solved solved && request.details().contains(Detail.COUNT)) {
      // The tour has shown that there is a route, so the search finds one or is refused.
      BigInteger count =
          mover.ledger.run(
              scratch ->
                  new ShortestRoutes(
                          requireNonNull(search(mover, request.from(), request.goal(), scratch)),
                          scratch)
                      .count());
      return new Answer.Solved(solved.moves(), solved.path(), Optional.of(count));
    }
    return tour;
  }

  private static Answer searchStates(Mover mover, Request request, Account scratch) {
    StateSearch search = search(mover, request.from(), request.goal(), scratch);
    if (search == null) {
      return new Answer.Unreachable();
    }
    ShortestRoutes routes = new ShortestRoutes(search, scratch);
    boolean wantsPath =
        request.details().contains(Detail.PATH) && search.moves() <= request.longestPath();
    return new Answer.Solved(
        search.moves(),
        wantsPath ? routes.path() : List.of(),
        request.details().contains(Detail.COUNT) ? Optional.of(routes.count()) : Optional.empty());
  }

  static Stream<List<Square>> routes(Mover mover, Square from, Goal goal, Account scratch) {
    StateSearch search = search(mover, from, goal, scratch);
    return search == null ? Stream.empty() : new ShortestRoutes(search, scratch).all();
  }

  /** The search once it has found a route, or null if there is none. */
  private static @Nullable StateSearch search(
      Mover mover, Square from, Goal goal, Account scratch) {
    // On a large board the search would run into its limit before it found this out.
    if (isAnyClosed(mover, goal.stars())
        || isAnyClosed(mover, goal.via())
        || isAnyClosed(mover, goal.target().map(List::of).orElse(List.of()))) {
      return null;
    }
    Task task =
        new Task(
            goal.target().stream().mapToLong(PackedSquare::of).findFirst(),
            goal.landings(),
            SquareList.of(goal.stars()),
            goal.allowsCaptures(),
            goal.capturesAll(),
            goal.givesCheck());
    StateSearch search = new StateSearch(mover.generator, PackedSquare.of(from), task, scratch);
    return search.moves() < 0 ? null : search;
  }

  /** Whether one of some squares is a wall, or holds a piece of the mover's own side. */
  private static boolean isAnyClosed(Mover mover, List<Square> squares) {
    Terrain terrain = mover.generator.terrain();
    for (Square square : squares) {
      long packed = PackedSquare.of(square);
      if (terrain.isWall(packed)
          || (terrain.isOccupied(packed) && terrain.bystanders().enemyOn(packed) == null)) {
        return true;
      }
    }
    return false;
  }
}
