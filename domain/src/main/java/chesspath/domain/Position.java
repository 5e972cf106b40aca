package chesspath.domain;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a FEN adds to a board.
 *
 * @param men the pieces that stand on it
 * @param blackToMove whether a mover that starts on an empty square is black
 */
public record Position(List<Chessman> men, boolean blackToMove) {
  public Position {
    men = men instanceof Men ? men : Men.of(men);
  }

  /** Takes pieces one by one and keeps none of the objects, for positions with millions of them. */
  public static final class Builder {
    private final Men.Builder men = new Men.Builder();

    public void add(Chessman man) {
      men.add(man);
    }

    public Position build(boolean blackToMove) {
      return new Position(men.build(), blackToMove);
    }
  }

  /** The piece on a square. */
  public Optional<Chessman> at(Square square) {
    return Optional.ofNullable(packed().on(PackedSquare.of(square)));
  }

  /** One of the pieces for each letter and way to move that any has. */
  public List<Chessman> kinds() {
    return packed().kinds();
  }

  Men packed() {
    return (Men) men;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position
        && blackToMove == position.blackToMove
        && packed().isSameAs(position.packed());
  }

  @Override
  public int hashCode() {
    return packed().hashOfSquares();
  }

  /** A square that two pieces stand on, which no board allows. */
  public Optional<Square> sharedSquare() {
    return Optional.ofNullable(packed().shared());
  }
}
