package chesspath.domain.notation;

import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import java.util.Locale;
import java.util.Optional;

/** Tells a size from {@code infinite} and a FEN. */
public final class BoardNotation {
  private BoardNotation() {}

  /** See {@link Board#parse}. */
  public static Board parse(String text) {
    Optional<Board> sized = size(text);
    if (sized.isPresent()) {
      return sized.get();
    }
    if (text.contains("/")) {
      return Fen.parse(text);
    }
    String word = Blanks.strip(text);
    throw bad(
        text,
        number(word) >= 0
            ? "write both sides, as in " + (word.length() > 10 ? "8x8" : word + "x" + word)
            : "expected a size such as 8x8, infinite, or a FEN");
  }

  /** Reads a size such as {@code 8x8} or {@code infinite}; empty if the text looks like neither. */
  public static Optional<Board> size(String text) {
    String lower = Blanks.strip(text).toLowerCase(Locale.ROOT).replace('×', 'x');
    if (lower.equals("infinite")) {
      return Optional.of(Board.infinite());
    }
    int cross = lower.indexOf('x');
    int width = cross < 0 ? -1 : number(Blanks.strip(lower.substring(0, cross)));
    int height = number(Blanks.strip(lower.substring(cross + 1)));
    try {
      return width < 0 || height < 0 ? Optional.empty() : Optional.of(Board.of(width, height));
    } catch (NotationException pastLimit) {
      throw bad(text, pastLimit.reason());
    }
  }

  /** The value of a run of digits, at most {@code Integer.MAX_VALUE}; -1 for other text. */
  private static int number(String text) {
    long value = text.isEmpty() ? -1 : 0;
    for (int at = 0; at < text.length() && value >= 0; at++) {
      int digit = text.charAt(at) - '0';
      value = digit < 0 || digit > 9 ? -1 : Math.min(value * 10 + digit, Integer.MAX_VALUE);
    }
    return (int) value;
  }

  private static NotationException bad(String text, String reason) {
    return new NotationException("bad board " + Messages.quote(text) + ": " + reason);
  }
}
