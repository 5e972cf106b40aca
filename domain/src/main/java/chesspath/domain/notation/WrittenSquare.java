package chesspath.domain.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.Square;
import java.util.List;

/** A square as somebody wrote it. {@link SquareNames#place} tells which square of a board it is. */
public sealed interface WrittenSquare {
  /** A square that is the same in all {@link Coordinates}, as {@code e4} is. */
  record Fixed(Square square) implements WrittenSquare {
    @Override
    public String toString() {
      return square.algebraic();
    }
  }

  /** Two numbers, in the order in which they were written. */
  record Pair(int first, int second) implements WrittenSquare {
    @Override
    public String toString() {
      return first + "," + second;
    }
  }

  /** One number. */
  record Index(long index) implements WrittenSquare {
    @Override
    public String toString() {
      return String.valueOf(index);
    }
  }

  /** Text that is not a square, with the reason. Placing it fails. */
  record Malformed(String reason) implements WrittenSquare {}

  /** Reads one square. Other text gives {@link Malformed}. */
  static WrittenSquare of(String text) {
    if (text.length() == 2
        && isWithin(text.charAt(0), 'a', 'z')
        && isWithin(text.charAt(1), '1', '9')) {
      // Most records are on a chessboard, and the scanner takes several times as long.
      return new Fixed(new Square(text.charAt(0) - 'a', text.charAt(1) - '1'));
    }
    try {
      List<WrittenSquare> squares = parseAll(text);
      return squares.size() == 1
          ? squares.get(0)
          : new Malformed(
              "expected one square, such as e4 or 4,3, but found " + Messages.quote(text));
    } catch (NotationException bad) {
      return new Malformed(bad.reason());
    }
  }

  private static boolean isWithin(char character, char least, char most) {
    return character >= least && character <= most;
  }

  /**
   * Reads any number of squares, such as {@code "b3 c2"}.
   *
   * @throws NotationException if the text holds anything else
   */
  static List<WrittenSquare> parseAll(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    SquareScanner scanner = new SquareScanner();
    String error = scanner.scan(bytes, 0, bytes.length);
    if (error != null) {
      throw new NotationException(error);
    }
    return scanner.squares();
  }

  /**
   * Reads four lone numbers, as in {@code 0 0 7 7}, as two squares; other lists stay as they are.
   */
  static List<WrittenSquare> pairUp(List<WrittenSquare> squares) {
    int[] numbers = new int[4];
    for (int i = 0; i < numbers.length; i++) {
      if (squares.size() != numbers.length
          || !(squares.get(i) instanceof Index lone)
          || lone.index != (int) lone.index) {
        return squares;
      }
      numbers[i] = (int) lone.index;
    }
    return List.of(new Pair(numbers[0], numbers[1]), new Pair(numbers[2], numbers[3]));
  }
}
