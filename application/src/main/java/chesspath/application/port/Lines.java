package chesspath.application.port;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.domain.notation.Blanks;
import java.io.IOException;
import java.io.InputStream;

/** Reads text line by line, in place. A line ends in LF, CRLF or CR; see also {@link TextInput}. */
public final class Lines {
  public static final int MAX_BYTES = 1 << 20;
  public static final String TOO_LONG = "the line is past the limit of 1 MiB";

  private static final int USUAL_BUFFER = 1 << 18;

  private final InputStream in;
  private byte[] bytes = new byte[1 << 10];
  private int limit;
  private int start;
  private int end = -1;
  private long number;
  private boolean afterCarriageReturn;
  private boolean tooLong;
  private boolean exhausted;

  public Lines(InputStream in) {
    this.in = new TextInput(in);
  }

  /** Moves to the next line, blank or not; false at the end of the input. */
  public boolean next() throws IOException {
    tooLong = false;
    start = Math.min(end + 1, limit);
    if (afterCarriageReturn && (start < limit || refill()) && bytes[start] == '\n') {
      start++;
    }
    end = lineEnd(start);
    while (end == limit) {
      int scanned = end - start;
      if (scanned > MAX_BYTES) {
        tooLong = true;
        start = end;
        scanned = 0;
      }
      boolean more = refill();
      end = lineEnd(start + scanned);
      if (!more) {
        break;
      }
    }
    tooLong |= end - start > MAX_BYTES;
    afterCarriageReturn = end < limit && bytes[end] == '\r';
    boolean found = start < limit || tooLong;
    number += found ? 1 : 0;
    return found;
  }

  private int lineEnd(int from) {
    int at = from;
    while (at < limit && (bytes[at] > '\r' || (bytes[at] != '\n' && bytes[at] != '\r'))) {
      at++;
    }
    return at;
  }

  /** Keeps the line so far, and reads more after it. */
  private boolean refill() throws IOException {
    int kept = limit - start;
    boolean grow =
        limit == bytes.length && (bytes.length < USUAL_BUFFER || kept > bytes.length / 2);
    byte[] next = grow ? new byte[2 * bytes.length] : bytes;
    System.arraycopy(bytes, start, next, 0, kept);
    bytes = next;
    start = 0;
    int count = exhausted ? -1 : in.read(bytes, kept, bytes.length - kept);
    exhausted = count < 0;
    limit = kept + Math.max(0, count);
    return !exhausted;
  }

  /** Whether more than a line end has been read ahead. */
  public boolean ready() {
    return end + 2 < limit;
  }

  /** How many bytes have been read ahead, from {@link #end} on. */
  public int lookahead() {
    return limit - end;
  }

  /** Passes over lines that the caller has read ahead, up to the line end at a place. */
  public void skip(int count, int lineEnd) {
    number += count;
    end = lineEnd;
  }

  /** The number of this line, from 1. */
  public long number() {
    return number;
  }

  /** Whether this line is past {@link #MAX_BYTES}. Its content is then not to be used. */
  public boolean isTooLong() {
    return tooLong;
  }

  public boolean isBlank() {
    return !tooLong && Blanks.skip(bytes, start, end) == end;
  }

  public String text() {
    return new String(bytes, start, end - start, UTF_8);
  }

  /** The buffer that holds this line, from {@link #start} to {@link #end}, until the next. */
  public byte[] bytes() {
    return bytes;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }
}
