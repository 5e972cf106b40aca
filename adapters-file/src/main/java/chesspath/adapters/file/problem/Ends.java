package chesspath.adapters.file.problem;

import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.Square;
import chesspath.domain.notation.WrittenSquare;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the routes of a problem start and end.
 *
 * @param read the ends that the input gives
 * @param keys the text of the key {@code from} or {@code to}, for the others
 */
record Ends(Set<Role> read, Map<Role, String> keys) {
  /** The text of {@code to} for a route that ends where it starts. */
  static final String THE_START = "from";

  private static final List<String> CORNERS =
      List.of("top-left", "top-right", "bottom-left", "bottom-right");

  /** Checks a square of a problem file, and gives it as {@link WrittenSquare#of} reads it. */
  static String square(String text) {
    String square = text.strip().replaceFirst("^(-?\\d+) +(-?\\d+)$", "$1,$2");
    if (WrittenSquare.of(square) instanceof WrittenSquare.Malformed) {
      throw new NotationException(
          "expected a square such as \"1 1\" or e4, but found " + Messages.quote(text));
    }
    return square;
  }

  /** The same for the key of an end. */
  static String key(String text, Role end) {
    String word = text.strip();
    try {
      return CORNERS.contains(word) || (end.equals(Role.TO) && word.equals(THE_START))
          ? word
          : square(text);
    } catch (NotationException bad) {
      throw new NotationException(
          "expected a square such as \"1 1\" or e4, or top-left, top-right, bottom-left or bottom-right");
    }
  }

  boolean isFromTheStart() {
    return THE_START.equals(keys.get(Role.TO));
  }

  boolean gives(Role end) {
    return read.contains(end) || keys.containsKey(end);
  }

  /** The square that the file fixes for the start or the target on a board, or null. */
  @Nullable WrittenSquare fixed(Role end, Board on) {
    String text = keys.get(end);
    if (text == null || text.equals(THE_START)) {
      return null;
    }
    if (!CORNERS.contains(text)) {
      return WrittenSquare.of(text);
    }
    if (on.isInfinite()) {
      throw new NotationException("the infinite board has no " + text);
    }
    return new WrittenSquare.Fixed(
        new Square(
            text.endsWith("left") ? 0 : on.width() - 1,
            text.startsWith("top") ? on.height() - 1 : 0));
  }
}
