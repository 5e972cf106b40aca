package chesspath.application.usecase;

import chesspath.application.port.WrittenGoal;
import chesspath.domain.Board;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.WrittenSquare;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options that apply where a record is silent.
 *
 * @param piece null leaves it to the FEN, else to the input format
 * @param board null is 8x8
 */
public record Setting(
    @Nullable Piece piece,
    @Nullable Board board,
    List<WrittenSquare> blocked,
    boolean safe,
    Coordinates coordinates,
    WrittenGoal goal) {
  /** Takes walls that need no reading, and leaves the coordinates as they usually are. */
  public Setting(@Nullable Piece piece, @Nullable Board board, List<Square> blocked, boolean safe) {
    this(
        piece,
        board,
        blocked.stream().<WrittenSquare>map(WrittenSquare.Fixed::new).toList(),
        safe,
        Coordinates.USUAL,
        WrittenGoal.NONE);
  }

  /** The usual piece on an empty 8x8 board. */
  public static Setting standard() {
    return new Setting(null, null, List.of(), false, Coordinates.USUAL, WrittenGoal.NONE);
  }
}
