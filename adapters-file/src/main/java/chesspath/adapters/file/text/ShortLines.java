package chesspath.adapters.file.text;

import chesspath.application.port.Lines;
import chesspath.application.port.QuerySink;
import chesspath.domain.PackedSquare;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Takes the following lines for as long as they look exactly like "e2 e4", within 8x8, and end as
 * this one does. Files of millions of lines are all like that, and the scanner takes four times as
 * long.
 */
final class ShortLines {
  /** With fewer bytes in sight, loading this class would cost more than it saves. */
  static final int LEAST_WORTHWHILE = 256;

  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** A line feed and "a1 a1" as one word, the first byte lowest. */
  private static final long LOWEST_LINE = 0x3161_2031_610AL;

  /** The bits by which such a word and its line end may exceed that: 0 to 7 in files and ranks. */
  private static final long MAY_VARY = 0xFF00_0707_0007_0700L;

  private ShortLines() {}

  /** Returns how many lines it took. */
  static int read(Lines lines, QuerySink sink) {
    byte[] text = lines.bytes();
    int at = lines.end();

    int stride = text[at] == '\r' ? 7 : 6;
    long lowest = LOWEST_LINE | (long) text[at] << 48;
    int most = Math.min(sink.room(), (lines.lookahead() - 2) / stride);
    long line = lines.number();
    int count = 0;
    for (; count < most; count++, at += stride) {
      long above = (long) WORD.get(text, at + stride - 6) - lowest;
      if ((above & ~MAY_VARY) != 0) {
        break;
      }
      sink.add(++line, square(above >> 8), square(above >> 32), true);
    }
    lines.skip(count, at);
    return count;
  }

  private static long square(long fileThenRank) {
    return PackedSquare.of((int) fileThenRank & 7, (int) fileThenRank >> 8 & 7);
  }
}
