package chesspath.application.service.testgen;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.Origin;
import chesspath.application.port.Result;
import chesspath.domain.Board;
import chesspath.domain.Square;
import chesspath.domain.route.Goal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Checks the queries of one input, in their order, against what its problem's statement guarantees.
 */
final class Promises {
  private final Set<CaseLimits.Promise> promised;
  private final Function<Result, Optional<String>> conditions;
  private final Set<Square> targets = new HashSet<>();
  private final Set<Square> starts = new HashSet<>();

  Promises(CaseWriter writer) {
    this(writer.limits().promises(), writer::objectionTo);
  }

  private Promises(
      Set<CaseLimits.Promise> promised, Function<Result, Optional<String>> conditions) {
    this.promised = promised;
    this.conditions = conditions;
  }

  /** Objects only to rejected records. */
  static Promises none() {
    return new Promises(Set.of(), result -> Optional.empty());
  }

  /** Why a result may not be in a test, if there is a reason. */
  Optional<String> objectionTo(Result result) {
    if (result.status() == Result.Status.REJECTED) {
      return Optional.of(result.error());
    }
    Origin.InputCase inCase = result.ofCase();
    if (inCase != null && inCase.queries() == 0) {
      return Optional.empty();
    }
    if (inCase != null && inCase.isGroup() && inCase.place() == 0) {
      targets.clear();
      starts.clear();
    }
    for (CaseLimits.Promise promise : CaseLimits.Promise.values()) {
      if (promised.contains(promise) && !keeps(promise, result)) {
        return Optional.of(objection(promise));
      }
    }
    return conditions.apply(result);
  }

  private boolean keeps(CaseLimits.Promise promise, Result result) {
    Board board = result.board();
    return switch (promise) {
      case DISTINCT -> allDiffer(result.from(), result.goal());
      case DISTINCT_GOAL ->
          allDiffer(result.from(), new Goal(Optional.empty(), result.goal().objectives()));
      case REACHABLE -> result.moves() >= 0;
      case UNATTACKED ->
          board.position().isEmpty()
              || !(result.mover().isAttacked(result.from())
                  || result.mover().isAttacked(result.to()));
      case OPEN_TARGET -> board.isEmpty(result.to());
      case DISTINCT_WALLS -> !hasEqualNeighbours(board.blocked());
      case OUTER_WALL ->
          !board.isInfinite()
              && Boards.rim(board).allMatch(square -> board.isWall(square.x(), square.y()));
      case DISTINCT_TARGETS -> targets.add(result.to());
      case DISTINCT_STARTS -> starts.add(result.from());
    };
  }

  private static boolean hasEqualNeighbours(List<Square> squares) {
    return IntStream.range(1, squares.size())
        .anyMatch(i -> squares.get(i).equals(squares.get(i - 1)));
  }

  private static boolean allDiffer(Square from, Goal goal) {
    List<Square> all = new ArrayList<>(List.of(from));
    goal.target().ifPresent(all::add);
    goal.objectives().forEach(objective -> all.addAll(objective.squares()));
    return new HashSet<>(all).size() == all.size();
  }

  private static String objection(CaseLimits.Promise promise) {
    return switch (promise) {
      case DISTINCT ->
          "the start is the target, or a square of the goal comes twice, but the problem promises that they differ";
      case DISTINCT_GOAL ->
          "a square of the goal is the start or comes twice, but the problem promises that they differ";
      case DISTINCT_STARTS -> "the start was one before, but the problem promises that all differ";
      case REACHABLE -> "the target cannot be reached, but the problem promises that it can";
      case UNATTACKED ->
          "an enemy attacks the start or the target, but the problem promises that none does";
      case OPEN_TARGET ->
          "a wall or an enemy is on the target, but the problem promises that it is open";
      case DISTINCT_WALLS -> "a wall is listed twice, but the problem promises that all differ";
      case OUTER_WALL -> "a square at the edge is open, but the problem promises an outer wall";
      case DISTINCT_TARGETS ->
          "the target was one before, but the problem promises that all differ";
    };
  }
}
