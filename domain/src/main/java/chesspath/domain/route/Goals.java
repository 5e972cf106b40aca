package chesspath.domain.route;

import static java.util.Objects.requireNonNull;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.internal.goal.ShortestRoutes;
import chesspath.domain.internal.goal.StateSearch;
import chesspath.domain.internal.goal.Task;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Bystanders;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.rules.Terrain;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that a goal has a clear meaning for a mover, and answers one that changes the board. */
final class Goals {
  private Goals() {}

  /** Throws {@link Refusal} if the goal makes no sense. */
  static void check(Mover mover, Goal goal) {
    goal.target().ifPresent(mover::checkOnBoard);
    if (goal.target().isEmpty()
        && goal.stars().isEmpty()
        && !goal.capturesAll()
        && !goal.givesCheck()) {
      throw new Refusal(
          "the goal needs a target, unless it is to collect, to capture all or to give check");
    }
    if (goal.isPlain()) {
      return;
    }
    Bystanders bystanders = mover.generator.terrain().bystanders();
    if (goal.allowsCaptures() && mover.board().position().isEmpty()) {
      throw new Refusal("captures and checks need a FEN board, with enemies on it");
    }
    if (goal.givesCheck() && bystanders.enemyKinds().stream().noneMatch(Chessman::isKing)) {
      throw new Refusal("there is no enemy king to give check to");
    }
    if (goal.changesTheBoard() && bystanders.mayEndAttacked()) {
      throw new Refusal("stars and captures need every landing to be safe, or none");
    }
    goal.via().forEach(square -> checkLanding(mover, goal, square));
    goal.stars().forEach(square -> checkLanding(mover, goal, square));
  }

  private static void checkLanding(Mover mover, Goal goal, Square square) {
    mover.checkOnBoard(square);
    if (!goal.allowsCaptures()
        && mover.generator.terrain().bystanders().enemyOn(PackedSquare.of(square)) != null
        && !goal.target().equals(Optional.of(square))) {
      throw new Refusal(
          "an enemy stands on " + mover.names().name(square) + "; to land there, allow captures");
    }
  }

  static Answer solve(Mover mover, Request request) {
    if (!StarTour.suits(mover, request.goal())) {
      return mover.ledger.run(scratch -> searchStates(mover, request, scratch));
    }
    Answer tour = new StarTour(mover, request.from(), request.goal()).solve(request);
    if (tour instanceof Answer.Solved solved && request.details().contains(Detail.COUNT)) {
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
