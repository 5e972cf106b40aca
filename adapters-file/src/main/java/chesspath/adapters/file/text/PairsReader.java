package chesspath.adapters.file.text;

import chesspath.application.port.Lines;
import chesspath.application.port.QueryReader;
import chesspath.application.port.QuerySink;
import chesspath.domain.Blanks;
import chesspath.domain.Messages;
import chesspath.domain.Packed;
import chesspath.domain.SquareScanner;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Reads squares two at a time from lines, in place. */
final class PairsReader implements QueryReader {
  /** A line feed and "a1 a1" as one word, the first byte lowest. */
  private static final long LOWEST_LINE = 0x3161_2031_610AL;

  /** The bits by which such a word and its line end may exceed that: 0 to 7 in files and ranks. */
  private static final long MAY_VARY = 0xFF00_0707_0007_0700L;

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
    readShortLines(sink);
    return true;
  }

  /**
   * Takes the following lines for as long as they look exactly like "e2 e4", within 8x8, and end as
   * this one does. Files of millions of lines are all like that, and the scanner takes four times
   * as long.
   */
  private void readShortLines(QuerySink sink) {
    ByteBuffer text = ByteBuffer.wrap(lines.bytes()).order(ByteOrder.LITTLE_ENDIAN);
    int at = lines.end();
    if (lines.lookahead() < Long.BYTES) {
      return;
    }
    int stride = text.getShort(at) == ('\r' | '\n' << 8) ? 7 : 6;
    long lowest = LOWEST_LINE | (long) text.get(at) << 48;
    int most = Math.min(sink.room(), (lines.lookahead() - 2) / stride);
    long line = lines.number();
    int count = 0;
    for (; count < most; count++, at += stride) {
      long above = text.getLong(at + stride - 6) - lowest;
      if ((above & ~MAY_VARY) != 0) {
        break;
      }
      sink.add(++line, square(above >> 8), square(above >> 32), true);
    }
    lines.skip(count, at);
  }

  private static long square(long fileThenRank) {
    return Packed.of((int) fileThenRank & 7, (int) fileThenRank >> 8 & 7);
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
