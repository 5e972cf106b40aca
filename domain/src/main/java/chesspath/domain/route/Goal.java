package chesspath.domain.route;

import chesspath.domain.PackedSquare;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a route must achieve. What holds at the start takes no move.
 *
 * <pre>{@code
 * Goal.reach(h8).via(List.of(c3, e5))
 * Goal.collect(stars).endingOn(a1)
 * }</pre>
 *
 * @param target where the route ends, once the rest is done
 * @param objectives the rest, one of each kind at most
 */
public record Goal(Optional<Square> target, List<Objective> objectives) {
  /** Asks for nothing yet. It needs a target, or an objective that stands alone. */
  public static final Goal EMPTY = new Goal(Optional.empty(), List.of());

  public Goal {
    objectives = List.copyOf(objectives);
  }

  /** To stand on a square, by capture if an enemy is there. */
  public static Goal reach(Square target) {
    return EMPTY.endingOn(target);
  }

  /** To stand on any one of some squares. */
  public static Goal nearest(List<Square> targets) {
    return EMPTY.with(new Nearest(targets));
  }

  public static Goal collect(List<Square> stars) {
    return EMPTY.collecting(stars);
  }

  public static Goal captureAll() {
    return EMPTY.capturingAll();
  }

  public static Goal giveCheck() {
    return EMPTY.givingCheck();
  }

  public Goal endingOn(Square square) {
    return new Goal(Optional.of(square), objectives);
  }

  /** This goal with an objective, in place of any of its kind. */
  public Goal with(Objective objective) {
    List<Objective> all = new ArrayList<>(without(objective.getClass()).objectives);
    all.add(objective);
    return new Goal(target, all);
  }

  Goal without(Class<? extends Objective> kind) {
    List<Objective> others = new ArrayList<>(objectives);
    others.remove(find(kind).orElse(null));
    return new Goal(target, others);
  }

  public Goal via(List<Square> squares) {
    return squares.isEmpty() ? without(Via.class) : with(new Via(squares));
  }

  public Goal collecting(List<Square> squares) {
    return squares.isEmpty() ? without(Collect.class) : with(new Collect(squares));
  }

  public Goal withCaptures() {
    return with(new Captures());
  }

  public Goal capturingAll() {
    return with(new CaptureAll());
  }

  public Goal givingCheck() {
    return with(new GiveCheck());
  }

  /** Its objective of a kind. */
  public Optional<Objective> find(Class<? extends Objective> kind) {
    for (Objective objective : objectives) {
      if (kind.isInstance(objective)) {
        return Optional.of(objective);
      }
    }
    return Optional.empty();
  }

  public boolean has(Class<? extends Objective> kind) {
    return find(kind).isPresent();
  }

  /** The squares to land on in their order. */
  public List<Square> via() {
    return squaresOf(Via.class, objectives);
  }

  /** The squares to land on in any order. */
  public List<Square> stars() {
    return squaresOf(Collect.class, objectives);
  }

  static List<Square> squaresOf(Class<? extends Objective> kind, List<Objective> objectives) {
    for (Objective objective : objectives) {
      if (kind.isInstance(objective)) {
        return objective.squares();
      }
    }
    return List.of();
  }

  /** Whether enemies may be taken on the way, which taking them all and giving check imply. */
  public boolean allowsCaptures() {
    return hasAny(Objective::allowsCaptures);
  }

  private boolean hasAny(Predicate<Objective> test) {
    for (Objective objective : objectives) {
      if (test.test(objective)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it asks for nothing but its target. */
  public boolean isPlain() {
    return objectives.isEmpty();
  }

  /** Whether it has no objective but one of this kind. */
  boolean hasOnly(Class<? extends Objective> kind) {
    return isPlain() || (objectives.size() == 1 && kind.isInstance(objectives.get(0)));
  }

  /** The squares that it names to end on: the target, those to choose the nearest of, or none. */
  public List<Square> ends() {
    return target.isPresent() ? List.of(target.get()) : squaresOf(Nearest.class, objectives);
  }

  /** Throws {@link Refusal} unless it has a clear meaning for a mover. */
  void check(Mover mover) {
    target.ifPresent(mover::checkOnBoard);
    if (target.isEmpty() && !hasAny(Objective::standsAlone)) {
      throw new Refusal(
          "the goal needs a target, unless it is to collect, to capture all or to give check");
    }
    if (isPlain()) {
      return;
    }
    if (has(Nearest.class) && (target.isPresent() || ends().isEmpty())) {
      throw new Refusal("nearest takes one or more squares, in place of a target");
    }
    boolean hasPieces = mover.board().position().isPresent();
    if (allowsCaptures() && !hasPieces) {
      throw new Refusal("captures and checks need a FEN board, with enemies on it");
    }
    for (Objective objective : objectives) {
      objective.squares().forEach(mover::checkOnBoard);
    }
    if (hasPieces && !allowsCaptures()) {
      checkNoEnemyOnTheWay(mover);
    }
  }

  private void checkNoEnemyOnTheWay(Mover mover) {
    Set<Square> ends = new HashSet<>(ends());
    for (Objective objective : objectives) {
      for (Square square : objective.squares()) {
        if (mover.generator.terrain().hasEnemy(PackedSquare.of(square)) && !ends.contains(square)) {
          throw new Refusal(
              "an enemy stands on "
                  + mover.names().name(square)
                  + "; to land there, allow captures");
        }
      }
    }
  }
}
