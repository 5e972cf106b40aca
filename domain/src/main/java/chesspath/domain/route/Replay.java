package chesspath.domain.route;

import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows a claimed route move by move, and says in words where it breaks the rules. */
public final class Replay {
  private final Mover mover;
  private final Goal goal;
  private Square at;

  Replay(Mover mover, Square from, Goal goal) {
    this.mover = mover;
    this.goal = goal;
    at = from;
  }

  /** The square that the route has come to. */
  public Square at() {
    return at;
  }

  /** Makes a move; or leaves it unmade and says what it does wrong, such as "lands on a wall". */
  public Optional<String> moveTo(Square next) {
    Optional<String> objection = Optional.ofNullable(objectionTo(next));
    at = objection.isEmpty() ? next : at;
    return objection;
  }

  /** What is wrong with ending the route here, if anything. */
  public Optional<String> objectionToEnding() {
    return at.equals(goal.target())
        ? Optional.empty()
        : Optional.of(
            "ends on the wrong square, "
                + mover.names().name(at)
                + " and not "
                + mover.names().name(goal.target()));
  }

  private @Nullable String objectionTo(Square square) {
    MoveGenerator rules = mover.generator;
    Terrain terrain = rules.terrain();
    long next = PackedSquare.of(square);
    if (!terrain.bounds().contains(next)) {
      return "leaves the board";
    }
    if (!rules.hasMove(PackedSquare.of(at), next)) {
      return "is not a move of this piece (" + mover.piece().name() + ")";
    }
    if (mover.board().isWall(square.x(), square.y())) {
      return "lands on a wall";
    }
    if (!rules.isClear(PackedSquare.of(at), next)) {
      return "is blocked on the way";
    }
    if (square.equals(goal.target()) && terrain.isCapturable(next)) {
      return null;
    }
    return terrain.isAttacked(next)
        ? "stops on an attacked square"
        : terrain.isEmpty(next) ? null : "lands on another piece";
  }
}
