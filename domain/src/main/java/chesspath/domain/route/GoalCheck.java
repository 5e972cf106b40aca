package chesspath.domain.route;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.internal.rules.Bystanders;
import java.util.Optional;

/** Checks that a goal has a clear meaning for a mover. */
final class GoalCheck {
  private GoalCheck() {}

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
}
