package chesspath.domain.route;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.rules.Terrain;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a claimed route move by move, and says in words where it breaks the rules. */
public final class Replay {
  private final Mover mover;
  private final Goal goal;
  private final SquareList via;
  private final Set<Long> starsLeft = new LinkedHashSet<>();

  /** The rules with the captured pieces off the board. */
  private MoveGenerator rules;

  private int viaPassed;
  private Square at;

  Replay(Mover mover, Square from, Goal goal) {
    this.mover = mover;
    this.goal = goal;
    via = goal.landings();
    rules = mover.generator;
    for (Square star : goal.stars()) {
      starsLeft.add(PackedSquare.of(star));
    }
    at = from;
    collectAndPass();
  }

  /** The square that the route has come to. */
  public Square at() {
    return at;
  }

  /** Makes a move; or leaves it unmade and says what it does wrong, such as "lands on a wall". */
  public Optional<String> moveTo(Square next) {
    String objection = objectionTo(next);
    if (objection != null) {
      return Optional.of(objection);
    }
    at = next;
    collectAndPass();
    Terrain terrain = rules.terrain();
    if (!goal.isPlain() && terrain.isOccupied(PackedSquare.of(next))) {
      rules = new MoveGenerator(rules.piece(), terrain.afterTaking(PackedSquare.of(next)));
    }
    return Optional.empty();
  }

  private void collectAndPass() {
    if (!starsLeft.isEmpty()) {
      starsLeft.remove(PackedSquare.of(at));
    }
    viaPassed = viaPassedOn(PackedSquare.of(at));
  }

  /** How many via squares are passed once the mover has landed on a square. */
  private int viaPassedOn(long square) {
    return viaPassed + (viaPassed < via.size() && via.packed(viaPassed) == square ? 1 : 0);
  }

  /** What is wrong with ending the route here, if anything. */
  public Optional<String> objectionToEnding() {
    Square target = goal.target().orElse(at);
    if (!at.equals(target)) {
      return Optional.of(
          "ends on the wrong square, "
              + mover.names().name(at)
              + " and not "
              + mover.names().name(target));
    }
    String undone = undoneApartFrom(PackedSquare.of(at));
    if (undone == null && goal.givesCheck() && !givesCheck()) {
      undone = "gives no check from " + mover.names().name(at);
    }
    return Optional.ofNullable(undone);
  }

  /** What is left to do once the mover has landed on a square; null if nothing is. */
  private @Nullable String undoneApartFrom(long square) {
    int passed = viaPassedOn(square);
    if (passed < via.size()) {
      return "does not pass " + name(via.packed(passed)) + " in its turn";
    }
    for (long star : starsLeft) {
      if (star != square) {
        return "leaves the star on " + name(star);
      }
    }
    for (Chessman man :
        goal.capturesAll() ? rules.terrain().bystanders().enemies() : List.<Chessman>of()) {
      if (!man.isKing()) {
        return "leaves the enemy on " + mover.names().name(man.square());
      }
    }
    return null;
  }

  private boolean givesCheck() {
    return rules.terrain().bystanders().enemies().stream()
        .anyMatch(
            enemy ->
                enemy.isKing()
                    && rules.isClear(PackedSquare.of(at), PackedSquare.of(enemy.square())));
  }

  private @Nullable String objectionTo(Square square) {
    Terrain terrain = rules.terrain();
    long from = PackedSquare.of(at);
    long next = PackedSquare.of(square);
    if (!terrain.bounds().contains(next)) {
      return "leaves the board";
    }
    if (!rules.hasMove(from, next)) {
      return "is not a move of this piece (" + mover.piece().name() + ")";
    }
    if (terrain.isWall(next)) {
      return "lands on a wall";
    }
    if (!rules.isClear(from, next, starsLeft)) {
      return rules.isClear(from, next) ? "passes over a star" : "is blocked on the way";
    }
    if (terrain.canStop(next) || (terrain.isCapturable(next) && mayCapture(square))) {
      return null;
    }
    if (terrain.isAttacked(next)) {
      return "stops on an attacked square";
    }
    return terrain.exposesKing(next) ? "leaves the king attacked" : "lands on another piece";
  }

  private boolean mayCapture(Square square) {
    Chessman enemy = rules.terrain().bystanders().enemyOn(PackedSquare.of(square));
    return (goal.target().equals(Optional.of(square))
            && undoneApartFrom(PackedSquare.of(square)) == null)
        || (goal.allowsCaptures() && enemy != null && !enemy.isKing());
  }

  private String name(long square) {
    return mover.names().name(PackedSquare.unpack(square));
  }
}
