package chesspath.domain.internal.rules;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pieces that stand still, and how the mover minds them. Immutable. */
public final class Bystanders {
  static final Bystanders NONE =
      new Bystanders(
          new Position(List.of(), /* blackToMove= */ false),
          /* black= */ false,
          /* safe= */ false,
          /* mayEndAttacked= */ false);

  private final Position position;
  private final List<Chessman> ownKings = new ArrayList<>();
  private final List<Chessman> enemyKings = new ArrayList<>();
  private final List<Chessman> enemyKinds = new ArrayList<>();
  private final boolean black;
  private final boolean safe;
  private final boolean mayEndAttacked;

  /**
   * Sorts some pieces by side.
   *
   * @param position every piece; the mover too, if it stands there
   * @param black the mover's colour
   * @param safe whether the mover keeps itself and its king from attack
   * @param mayEndAttacked whether it may all the same end on an attacked square
   */
  public Bystanders(Position position, boolean black, boolean safe, boolean mayEndAttacked) {
    this.position = position;
    this.black = black;
    this.safe = safe;
    this.mayEndAttacked = mayEndAttacked;
    boolean hasKings = false;
    for (Chessman kind : position.kinds()) {
      hasKings |= kind.isKing();
      if (kind.isBlack() != black) {
        enemyKinds.add(kind);
      }
    }
    for (Chessman man : hasKings ? men() : List.<Chessman>of()) {
      if (man.isKing()) {
        (man.isBlack() != black ? enemyKings : ownKings).add(man);
      }
    }
  }

  public List<Chessman> men() {
    return position.men();
  }

  /**
   * Whether the attacks of every enemy are those of a FEN's piece, which only go further when a
   * piece leaves.
   */
  public boolean hasUsualEnemies() {
    for (Chessman kind : enemyKinds) {
      if (Chessman.LETTERS.indexOf(kind.letter()) < 0) {
        return false;
      }
    }
    return true;
  }

  /** One enemy of each kind. */
  public List<Chessman> enemyKinds() {
    return enemyKinds;
  }

  public List<Chessman> enemyKings() {
    return enemyKings;
  }

  public List<Chessman> ownKings() {
    return ownKings;
  }

  /** The enemy on a packed square, if there is one. */
  public @Nullable Chessman enemyOn(long square) {
    Chessman man = position.at(PackedSquare.unpack(square)).orElse(null);
    return man != null && man.isBlack() != black ? man : null;
  }

  public boolean black() {
    return black;
  }

  public boolean safe() {
    return safe;
  }

  public boolean mayEndAttacked() {
    return mayEndAttacked;
  }
}
