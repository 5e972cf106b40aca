package chesspath.adapters.file.problem.template;

import chesspath.application.port.TextBuffer;
import chesspath.domain.NotationException;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a problem writes a square, in its input and its output.
 *
 * @param between its two parts; empty for nothing between a file and a rank, and a space between
 *     two numbers
 * @param capitals whether files are capital letters
 */
public record SquareSpelling(Template before, Template between, Template after, boolean capitals) {
  private static final Template NOTHING = Template.literal("");
  private static final Template SPACE = Template.literal(" ");
  public static final SquareSpelling USUAL =
      new SquareSpelling(NOTHING, NOTHING, NOTHING, /* capitals= */ false);

  /** Reads an example, such as {@code A 1} or {@code (1,2)}. Throws {@link NotationException}. */
  public static SquareSpelling parse(String example, Coordinates coordinates) {
    boolean letters = coordinates == Coordinates.USUAL;
    Matcher parts =
        Pattern.compile(letters ? "(\\W*)([aA])(\\W*)1(\\W*)" : "(\\W*)(1)(\\W+)2(\\W*)")
            .matcher(example.strip());
    if (coordinates == Coordinates.INDEX || !parts.matches()) {
      throw new NotationException(
          "expected the square a1 as the problem spells it, such as \"A 1\"; or under coordinates of two numbers, 1 and 2, such as \"(1,2)\"");
    }
    return new SquareSpelling(
        Template.literal(parts.group(1)),
        Template.literal(parts.group(3)),
        Template.literal(parts.group(4)),
        parts.group(2).equals("A"));
  }

  private Template between(Coordinates coordinates) {
    return coordinates != Coordinates.USUAL && between.parts().isEmpty() ? SPACE : between;
  }

  /**
   * Reads a square. Under letters it is a {@link WrittenSquare.Fixed}, and a listener gets its file
   * as it was written.
   */
  public WrittenSquare read(
      Cursor text, Coordinates coordinates, Object what, Consumer<String> fileListener)
      throws IOException {
    if (coordinates == Coordinates.INDEX) {
      return new WrittenSquare.Index(text.number(what));
    }
    text.expect(before);
    WrittenSquare square;
    if (coordinates == Coordinates.USUAL) {
      boolean isOneWord = between.parts().isEmpty();
      String letters = text.letters(what, /* withRank= */ isOneWord, capitals);
      fileListener.accept(letters);
      text.expect(between);
      square = WrittenSquare.of(isOneWord ? letters : letters + text.number(what));
    } else {
      long first = text.number(what);
      text.expect(between(coordinates));
      square = pair(first, text.number(what));
    }
    text.expect(after);
    return square;
  }

  /** The square with two parts, as {@link Component#number} has them. */
  public static WrittenSquare ofParts(long first, long second, Coordinates coordinates) {
    return coordinates == Coordinates.USUAL
        ? WrittenSquare.of(Square.fileName((int) first - 1) + second)
        : pair(first, second);
  }

  private static WrittenSquare pair(long first, long second) {
    return first == (int) first && second == (int) second
        ? new WrittenSquare.Pair((int) first, (int) second)
        : WrittenSquare.of(first + "," + second);
  }

  public void write(Component part, Square square, SquareNames names, TextBuffer out) {
    if (names.coordinates() == Coordinates.INDEX) {
      out.add(names.index(square));
    } else if (part == Component.WHOLE) {
      write(Component.FIRST, square, names, out.add(before.toString()));
      write(Component.SECOND, square, names, out.add(between(names.coordinates()).toString()));
      out.add(after.toString());
    } else if (part == Component.FIRST && names.coordinates() == Coordinates.USUAL) {
      out.add(inItsCase(Square.fileName(square.x())));
    } else {
      out.add(part.number(square, names));
    }
  }

  public void write(List<Square> squares, Template separator, SquareNames names, TextBuffer out) {
    String gap = separator.toString();
    for (int i = 0; i < squares.size(); i++) {
      write(Component.WHOLE, squares.get(i), names, out.add(i > 0 ? gap : ""));
    }
  }

  public String inItsCase(String letters) {
    return capitals ? letters.toUpperCase(Locale.ROOT) : letters.toLowerCase(Locale.ROOT);
  }
}
