package chesspath.domain;

import java.util.List;
import java.util.Optional;

/**
 * What a FEN adds to a board.
 *
 * @param men the pieces that stand on it
 * @param blackToMove whether a mover that starts on an empty square is black
 */
public record Position(List<Chessman> men, boolean blackToMove) {
  public Position {
    men = List.copyOf(men);
  }

  /** The piece on a square, in time proportional to the number of pieces. */
  public Optional<Chessman> at(Square square) {
    for (Chessman man : men) {
      if (man.square().x() == square.x() && man.square().y() == square.y()) {
        return Optional.of(man);
      }
    }
    return Optional.empty();
  }
}
