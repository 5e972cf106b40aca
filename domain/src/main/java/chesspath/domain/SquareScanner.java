package chesspath.domain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads squares from UTF-8 text in place. It is the one grammar of squares, and is reused from line
 * to line by one thread. Not part of the library API: see {@link Square#parse}.
 */
public final class SquareScanner {
  private static final long TOO_BIG = 1L << 31;

  private long[] squares = new long[2];
  private int count;
  private boolean lettered;
  private @Nullable String error;

  /**
   * Reads the squares of one line.
   *
   * @return the place of the CR or LF that ends the line, or {@code end}
   */
  public int scanLine(byte[] text, int start, int end) {
    count = 0;
    lettered = true;
    error = null;
    int at = Blanks.skip(text, start, end);
    while (at < end && !isLineEnd(text[at])) {
      int next = isLetter(text[at]) ? lettered(text, at, end) : numeric(text, at, end);
      if (next < 0) {
        return fail(text, start, at, end);
      }
      at = next;
    }
    return at;
  }

  /** How many squares the last line held. */
  public int count() {
    return count;
  }

  /** One of the last line's squares, {@link Packed}. */
  public long square(int index) {
    return squares[index];
  }

  /** Whether all of the last line's squares were written like e4. */
  public boolean wasLettered() {
    return lettered;
  }

  /** What was wrong with the last line, if anything. */
  public @Nullable String error() {
    return error;
  }

  /** Reads exactly one square, or throws {@link NotationException}. */
  public long one(String text) {
    scan(text);
    if (count != 1) {
      throw new NotationException(
          "expected one square, such as e4 or 4,3, but found " + Messages.quote(text));
    }
    return squares[0];
  }

  List<Square> all(String text) {
    scan(text);
    return new SquareList(Arrays.copyOf(squares, count));
  }

  private void scan(String text) {
    byte[] bytes = text.replace('\n', ' ').replace('\r', ' ').getBytes(UTF_8);
    scanLine(bytes, 0, bytes.length);
    if (error != null) {
      throw new NotationException(error);
    }
  }

  /** Reads a square like e4 and what joins it to the next; returns the place after, or -1. */
  private int lettered(byte[] text, int at, int end) {
    long file = 0;
    for (; at < end && isLetter(text[at]); at++) {
      file = Math.min(file * 26 + (text[at] & 31), TOO_BIG);
    }
    long rank = 0;
    for (; at < end && isDigit(text[at]); at++) {
      rank = Math.min(rank * 10 + (text[at] - '0'), TOO_BIG);
    }
    if (rank == 0 || !add(file, rank, -1)) {
      return -1;
    }
    int next = Blanks.skip(text, at, end);
    if (next == end || isLetter(text[next]) || isLineEnd(text[next])) {
      return next;
    }
    if (text[next] == '-' || text[next] == ',') {
      int joined = Blanks.skip(text, next + 1, end);
      if (joined < end && isLetter(text[joined])) {
        return joined;
      }
    }
    return next > at ? next : -1;
  }

  /** Reads a square like 4,3 and the blanks after it; returns the place after, or -1. */
  private int numeric(byte[] text, int at, int end) {
    lettered = false;
    long x = 0;
    long value = 0;
    for (int part = 0; part < 2; part++) {
      if (part == 1) {
        x = value;
        at = Blanks.skip(text, at, end);
        if (at == end || text[at] != ',') {
          return -1;
        }
        at = Blanks.skip(text, at + 1, end);
      }
      boolean negative = at < end && text[at] == '-';
      int digits = negative ? at + 1 : at;
      for (value = 0, at = digits; at < end && isDigit(text[at]); at++) {
        value = Math.min(value * 10 + (text[at] - '0'), TOO_BIG);
      }
      if (at == digits) {
        return -1;
      }
      value = negative ? -value : value;
    }
    int next = Blanks.skip(text, at, end);
    return (next > at || at == end || isLineEnd(text[at])) && add(x, value, 0) ? next : -1;
  }

  private boolean add(long x, long y, int shift) {
    if (Math.abs(x) == TOO_BIG || Math.abs(y) == TOO_BIG) {
      error = " is past the limit of " + Messages.number(Board.MAX_SIDE) + " for coordinates";
      return false;
    }
    if (count == squares.length) {
      squares = Arrays.copyOf(squares, 2 * count);
    }
    squares[count++] = Packed.of((int) x + shift, (int) y + shift);
    return true;
  }

  private int fail(byte[] text, int lineStart, int at, int end) {
    int start = at;
    while (start > lineStart && text[start - 1] > ' ') {
      start--;
    }
    int lineEnd = at;
    while (lineEnd < end && !isLineEnd(text[lineEnd])) {
      lineEnd++;
    }
    String word = Blanks.words(new String(text, start, lineEnd - start, UTF_8) + " ?").get(0);
    error = Messages.quote(word) + (error != null ? error : " is not a square: " + diagnose(word));
    return lineEnd;
  }

  private static String diagnose(String word) {
    for (int at = 0; at < word.length(); at++) {
      if (Character.UnicodeBlock.CYRILLIC.equals(Character.UnicodeBlock.of(word.charAt(at)))) {
        return "'" + word.charAt(at) + "' is a Cyrillic letter; retype it as a Latin one";
      }
    }
    return "expected a file and a rank from 1, such as e4, or x,y such as 4,3";
  }

  private static boolean isLetter(byte character) {
    return (character | 32) >= 'a' && (character | 32) <= 'z';
  }

  private static boolean isDigit(byte character) {
    return character >= '0' && character <= '9';
  }

  private static boolean isLineEnd(byte character) {
    return character == '\n' || character == '\r';
  }
}
