package chesspath.domain.route;

import chesspath.domain.Square;
import chesspath.domain.internal.rules.SquareList;
import java.util.List;
import java.util.Optional;

/**
 * What a route must achieve. What holds at the start takes no move.
 *
 * <pre>{@code
 * Goal.reach(h8).via(List.of(c3, e5))
 * Goal.collect(stars).endingOn(a1)
 * }</pre>
 *
 * @param target where the route ends, once the rest is done
 * @param via squares to land on, in this order
 * @param stars squares to land on, in any order; a star stops the mover's ride until then
 * @param captures whether any enemy but a king may be taken on the way
 * @param capturesAll whether every enemy but the kings must be taken
 * @param givesCheck whether the route must end where the mover attacks an enemy king
 */
public record Goal(
    Optional<Square> target,
    List<Square> via,
    List<Square> stars,
    boolean captures,
    boolean capturesAll,
    boolean givesCheck) {
  private static final Goal NOTHING =
      new Goal(Optional.empty(), List.of(), List.of(), false, false, false);

  public Goal {
    via = List.copyOf(via);
    stars = List.copyOf(stars);
  }

  /** To stand on a square, by capture if an enemy is there. */
  public static Goal reach(Square target) {
    return NOTHING.endingOn(target);
  }

  public static Goal collect(List<Square> stars) {
    return NOTHING.collecting(stars);
  }

  public static Goal captureAll() {
    return NOTHING.capturingAll();
  }

  public static Goal giveCheck() {
    return NOTHING.givingCheck();
  }

  public Goal endingOn(Square square) {
    return new Goal(Optional.of(square), via, stars, captures, capturesAll, givesCheck);
  }

  public Goal via(List<Square> squares) {
    return new Goal(target, squares, stars, captures, capturesAll, givesCheck);
  }

  public Goal collecting(List<Square> squares) {
    return new Goal(target, via, squares, captures, capturesAll, givesCheck);
  }

  public Goal withCaptures() {
    return new Goal(target, via, stars, true, capturesAll, givesCheck);
  }

  public Goal capturingAll() {
    return new Goal(target, via, stars, captures, true, givesCheck);
  }

  public Goal givingCheck() {
    return new Goal(target, via, stars, captures, capturesAll, true);
  }

  /** Whether enemies may be taken on the way, which taking them all and giving check imply. */
  public boolean allowsCaptures() {
    return captures || capturesAll || givesCheck;
  }

  /** Whether it asks for nothing but its target. */
  public boolean isPlain() {
    return via.isEmpty() && !changesTheBoard();
  }

  boolean changesTheBoard() {
    return !stars.isEmpty() || allowsCaptures();
  }

  /** The via squares. One landing passes a square that is named twice in a row. */
  SquareList landings() {
    return via.isEmpty() ? SquareList.EMPTY : SquareList.withoutRepeats(via);
  }
}
