package chesspath.adapters.file.text;

import chesspath.application.port.Lines;
import chesspath.application.port.QueryReader;
import chesspath.application.port.QuerySink;
import chesspath.domain.Blanks;
import chesspath.domain.Messages;
import chesspath.domain.SquareScanner;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads squares two at a time from lines, in place. */
final class PairsReader implements QueryReader {
  private final Lines lines;
  private final boolean manyPerLine;
  private final SquareScanner squares = new SquareScanner();

  PairsReader(InputStream in, boolean manyPerLine) {
    lines = new Lines(in);
    this.manyPerLine = manyPerLine;
  }

  @Override
  public boolean next(QuerySink sink) throws IOException {
    if (!lines.next()) {
      return false;
    }
    String error = scan(lines, squares);
    int count = squares.count();
    if (error != null || count % 2 != 0 || (count > 2 && !manyPerLine)) {
      sink.reject(lines.number(), null, error != null ? error : miscounted(count));
    } else {
      for (int i = 0; i < count; i += 2) {
        sink.add(lines.number(), squares.square(i), squares.square(i + 1), squares.wasLettered());
      }
    }
    if (lines.lookahead() > ShortLines.LEAST_WORTHWHILE) {
      ShortLines.read(lines, sink);
    }
    return true;
  }

  /** Scans the current line, and returns what is wrong with it, if anything. */
  static @Nullable String scan(Lines lines, SquareScanner squares) {
    if (lines.isTooLong()) {
      return Lines.TOO_LONG;
    }
    squares.scanLine(lines.bytes(), lines.start(), lines.end());
    return squares.error();
  }

  private String miscounted(int count) {
    return Messages.quote(Blanks.strip(lines.text()))
        + " has "
        + Messages.count(count, "square")
        + "; expected two, as in e2 e4";
  }

  @Override
  public boolean ready() {
    return lines.ready();
  }
}
