package chesspath.adapters.file.problem;

import chesspath.application.port.TextBuffer;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import java.io.IOException;

/** Reads and writes squares, and their two parts, as a problem's coordinates have them. */
final class Squares {
  private static final Template SPACE = Template.literal(" ");

  private Squares() {}

  static WrittenSquare read(Cursor text, Coordinates coordinates, Template.Part what)
      throws IOException {
    if (coordinates == Coordinates.USUAL) {
      return WrittenSquare.of(text.letters(what, true));
    }
    long first = text.number(what);
    if (coordinates == Coordinates.INDEX) {
      return new WrittenSquare.Index(first);
    }
    text.expect(SPACE);
    return pair(first, text.number(what));
  }

  /** Reads the first or the second part of a square, as text. */
  static String readPart(Cursor text, Coordinates coordinates, Template.Part what)
      throws IOException {
    return coordinates == Coordinates.USUAL && what.text().endsWith(".1")
        ? text.letters(what, false)
        : String.valueOf(text.number(what));
  }

  static WrittenSquare ofParts(String first, String second, Coordinates coordinates) {
    return coordinates == Coordinates.USUAL
        ? WrittenSquare.of(first + second)
        : pair(Long.parseLong(first), Long.parseLong(second));
  }

  private static WrittenSquare pair(long first, long second) {
    return first == (int) first && second == (int) second
        ? new WrittenSquare.Pair((int) first, (int) second)
        : WrittenSquare.of(first + "," + second);
  }

  /** Writes a square, or the part of it that a placeholder's name ends in. */
  static void write(Square square, String placeholder, SquareNames names, TextBuffer out) {
    boolean first = !placeholder.endsWith(".2");
    boolean second = !placeholder.endsWith(".1");
    if (names.coordinates() == Coordinates.INDEX) {
      out.add(names.index(square));
    } else if (names.coordinates() == Coordinates.USUAL) {
      out.add(first ? Square.fileName(square.x()) : "")
          .add(second ? String.valueOf(square.y() + 1L) : "");
    } else if (first && second) {
      out.add(names.first(square)).add(' ').add(names.second(square));
    } else {
      out.add(first ? names.first(square) : names.second(square));
    }
  }
}
