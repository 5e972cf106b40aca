package chesspath.domain.route;

import chesspath.domain.Chessman;
import java.util.List;

/**
 * Why a move is not allowed.
 *
 * @param words what the move does wrong, such as "lands on a wall"
 * @param attackers of the square, if that is the reason
 */
public record Objection(Kind kind, String words, List<Chessman> attackers) {
  /** The reasons, for whoever words them otherwise. */
  public enum Kind {
    NO_SUCH_MOVE,
    BLOCKED,
    OVER_A_STAR,
    WALL,
    OCCUPIED,
    ATTACKED,
    KING_ATTACKED
  }

  Objection(Kind kind, String words) {
    this(kind, words, List.of());
  }
}
