package chesspath.domain;

import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A square, counted from 0 at the bottom left: {@code new Square(0, 0)} is a1.
 *
 * @param x the file, growing to the right
 * @param y the rank, growing upward
 */
public record Square(int x, int y) {
  /**
   * Reads {@code e4}, in either letter case and with {@code aa} after {@code z}, or {@code 4,3}.
   *
   * @throws NotationException if the text is not exactly one square
   */
  public static Square parse(String text) {
    return of(WrittenSquare.of(text));
  }

  /**
   * Reads any number of squares, such as {@code "b3 c2"}.
   *
   * @throws NotationException if the text holds anything else
   */
  public static List<Square> parseAll(String text) {
    return WrittenSquare.parseAll(text).stream().map(Square::of).toList();
  }

  private static Square of(WrittenSquare written) {
    return new SquareNames(Board.infinite(), Coordinates.USUAL).locate(written);
  }

  /** The letters of a file: a to z, then aa, ab and so on. */
  public static String fileName(int x) {
    return (x < 26 ? "" : fileName(x / 26 - 1)) + (char) ('a' + x % 26);
  }

  /** As {@code e4}, or as {@code x,y} for a square left of or below a1. */
  public String algebraic() {
    return x < 0 || y < 0 ? numeric() : fileName(x) + (y + 1L);
  }

  /** As {@code x,y}. */
  public String numeric() {
    return x + "," + y;
  }

  // Written out because the generated ones add tens of milliseconds to start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Square square && x == square.x && y == square.y;
  }

  @Override
  public int hashCode() {
    return x * 0x9E37_79B1 + y;
  }

  /** As {@code e4} on the first 26 files, else as {@code x,y}. */
  @Override
  public String toString() {
    return x < Board.LETTERED_FILES ? algebraic() : numeric();
  }
}
