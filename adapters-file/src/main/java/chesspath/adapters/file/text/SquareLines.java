package chesspath.adapters.file.text;

import chesspath.application.port.Lines;
import chesspath.domain.notation.SquareScanner;
import org.jspecify.annotations.Nullable;

/** Reads the squares of each line of a text format. A {@code #} starts a comment. */
final class SquareLines {
  private SquareLines() {}

  /** Scans the current line, and returns what is wrong with it, if anything. */
  static @Nullable String scan(Lines lines, SquareScanner squares) {
    if (lines.isTooLong()) {
      return Lines.TOO_LONG;
    }
    byte[] text = lines.bytes();
    String error = squares.scan(text, lines.start(), lines.end());
    // Only a line that failed is searched, so that clean lines pay nothing for comments.
    for (int at = lines.start(); error != null && at < lines.end(); at++) {
      if (text[at] == '#') {
        return squares.scan(text, lines.start(), at);
      }
    }
    return error;
  }
}
