package chesspath.domain.internal.rules;

import chesspath.domain.Chessman;
import java.util.List;
import java.util.function.Predicate;

/**
 * The pieces that stand still, and how the mover minds them.
 *
 * @param men every piece but the mover; also the mover, where several starts share one terrain
 * @param black the mover's colour
 * @param safe whether the mover keeps itself and its king from attack
 * @param mayEndAttacked whether it may all the same end on an attacked square, if that is empty
 */
public record Bystanders(List<Chessman> men, boolean black, boolean safe, boolean mayEndAttacked) {
  static final Bystanders NONE = new Bystanders(List.of(), false, false, false);

  public List<Chessman> enemies() {
    return men.stream().filter(man -> man.isBlack() != black).toList();
  }

  public List<Chessman> ownKings() {
    return men.stream().filter(man -> man.isBlack() == black && man.isKing()).toList();
  }

  /** Whether a piece is an enemy that may be taken on the way. */
  public boolean mayTake(Chessman man) {
    return man.isBlack() != black && !man.isKing();
  }

  /** The same, once some pieces have left the board. */
  public Bystanders without(Predicate<Chessman> gone) {
    return new Bystanders(men.stream().filter(gone.negate()).toList(), black, safe, mayEndAttacked);
  }

  /** The same pieces, as mere obstacles. */
  public Bystanders harmless() {
    return new Bystanders(men, black, false, false);
  }
}
