package chesspath.domain.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.PackedSquare;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads squares from UTF-8 text in place. It is the one grammar of squares, and one thread reuses
 * it from line to line.
 */
public final class SquareScanner {
  private static final long PAST_COORDINATES = 1L << 31;
  private static final long PAST_INDEXES = Long.MAX_VALUE / 10 - 1;
  private static final byte FIXED = 1;
  private static final byte PAIR = 2;
  private static final byte INDEX = 4;
  private static final int FAILED = -1;

  /** The arrow, the en dash that word processors make of a hyphen, and the arrow in ASCII. */
  private static final byte[][] ARROWS = {"→".getBytes(UTF_8), "–".getBytes(UTF_8), {'-', '>'}};

  private byte[] text = {};
  private int end;
  private long[] values = new long[2];
  private byte[] forms = new byte[2];
  private int count;
  private int formsSeen;
  private long number;
  private @Nullable String cause;

  /** Reads the squares of some text, and returns what is wrong with it, or null. */
  public @Nullable String scan(byte[] text, int start, int end) {
    this.text = text;
    this.end = end;
    count = 0;
    formsSeen = 0;
    cause = null;
    for (int at = skipBlanks(start); at < end; ) {
      int after = isLetter(at) ? lettered(at) : isOpening(at) ? bracketed(at) : numeric(at);
      int next = after == FAILED || after == end ? after : nextSquare(at, after);
      if (next == FAILED) {
        return explain(start, at);
      }
      at = next;
    }
    return null;
  }

  /** How many squares the last text held. */
  public int count() {
    return count;
  }

  /** Whether all of them were written like e4. */
  public boolean areFixed() {
    return formsSeen == FIXED;
  }

  /** Whether all of them were written like 4,3. */
  public boolean arePairs() {
    return formsSeen == PAIR;
  }

  /**
   * The square at a place if it is fixed, else its two numbers; {@link PackedSquare} either way.
   */
  public long packed(int place) {
    return values[place];
  }

  /** The squares of the last text. */
  public List<WrittenSquare> squares() {
    List<WrittenSquare> squares = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      squares.add(
          switch (forms[i]) {
            case FIXED -> new WrittenSquare.Fixed(PackedSquare.unpack(values[i]));
            case PAIR ->
                new WrittenSquare.Pair(PackedSquare.x(values[i]), PackedSquare.y(values[i]));
            default -> new WrittenSquare.Index(values[i]);
          });
    }
    return squares;
  }

  // Each of the next methods returns the place after what it has read, or FAILED.

  private int lettered(int at) {
    long file = 0;
    for (; isLetter(at); at++) {
      file = Math.min(file * 26 + (text[at] & 31), PAST_COORDINATES);
    }
    int after = is(at, '-') ? FAILED : number(at);
    return after != FAILED && number > 0 && addTwo(FIXED, file, number, -1) ? after : FAILED;
  }

  private int numeric(int at) {
    int afterFirst = number(at);
    if (afterFirst == FAILED) {
      return FAILED;
    }
    long first = number;
    int comma = is(afterFirst, ',') ? afterFirst : skipBlanks(afterFirst);
    if (!is(comma, ',')) {
      return add(INDEX, first) ? afterFirst : FAILED;
    }
    int after = number(skipBlanks(comma + 1));
    if (after == afterFirst + 4 && is(afterFirst + 1, '0') && isThousands(at, first)) {
      cause =
          " is ambiguous: it may be one number with a thousands separator; write x,y without leading zeros";
      return FAILED;
    }
    return after != FAILED && addTwo(PAIR, first, number, 0) ? after : FAILED;
  }

  private boolean isThousands(int at, long first) {
    return first != 0 && Math.abs(first) < 1000 && !is(is(at, '-') ? at + 1 : at, '0');
  }

  /** As (4,3) or [4 3]. */
  private int bracketed(int at) {
    char closing = is(at, '(') ? ')' : ']';
    int afterFirst = number(skipBlanks(at + 1));
    if (afterFirst == FAILED) {
      return FAILED;
    }
    long first = number;
    int next = skipBlanks(afterFirst);
    int second = is(next, ',') ? skipBlanks(next + 1) : next;
    int after = second == afterFirst ? FAILED : number(second);
    int last = after == FAILED ? end : skipBlanks(after);
    return is(last, closing) && addTwo(PAIR, first, number, 0) ? last + 1 : FAILED;
  }

  private int number(int at) {
    boolean negative = is(at, '-');
    int digits = negative ? at + 1 : at;
    long value = 0;
    for (at = digits; at < end && text[at] >= '0' && text[at] <= '9'; at++) {
      value = Math.min(value * 10 + (text[at] - '0'), PAST_INDEXES);
    }
    number = negative ? -value : value;
    return at == digits ? FAILED : at;
  }

  /** Passes over what joins a square to the next. Bare numbers need a blank or an arrow. */
  private int nextSquare(int square, int after) {
    int next = skipBlanks(after);
    if (next == end || (next > after && text[next] >= '0') || areAlike(square, next)) {
      return next;
    }
    for (byte[] arrow : ARROWS) {
      if (Arrays.equals(text, next, Math.min(end, next + arrow.length), arrow, 0, arrow.length)) {
        int joined = skipBlanks(next + arrow.length);
        return joined < end ? joined : FAILED;
      }
    }
    if ((is(next, '-') || is(next, ',')) && areAlike(square, skipBlanks(next + 1))) {
      return skipBlanks(next + 1);
    }
    return next > after ? next : FAILED;
  }

  private boolean areAlike(int square, int next) {
    return (isLetter(square) && isLetter(next)) || (isOpening(square) && isOpening(next));
  }

  private boolean addTwo(byte form, long first, long second, int shift) {
    if (Math.max(Math.abs(first), Math.abs(second)) >= PAST_COORDINATES) {
      cause = " is past the limit of " + Messages.number(Board.MAX_SIDE) + " for coordinates";
      return false;
    }
    return add(form, PackedSquare.of((int) first + shift, (int) second + shift));
  }

  private boolean add(byte form, long value) {
    if (form == INDEX && Math.abs(value) == PAST_INDEXES) {
      cause = " is past the limit of " + Messages.number(PAST_INDEXES - 1) + " for an index";
      return false;
    }
    if (count == values.length) {
      values = Arrays.copyOf(values, 2 * count);
      forms = Arrays.copyOf(forms, 2 * count);
    }
    forms[count] = form;
    values[count++] = value;
    formsSeen |= form;
    return true;
  }

  private String explain(int start, int at) {
    int wordStart = at;
    while (wordStart > start && text[wordStart - 1] > ' ') {
      wordStart--;
    }
    String word = Blanks.words(new String(text, wordStart, end - wordStart, UTF_8) + " ?").get(0);
    return Messages.quote(word) + (cause != null ? cause : " is not a square: " + diagnose(word));
  }

  private static String diagnose(String word) {
    for (int at = 0; at < word.length(); at++) {
      if (Character.UnicodeBlock.CYRILLIC.equals(Character.UnicodeBlock.of(word.charAt(at)))) {
        return "'" + word.charAt(at) + "' is a Cyrillic letter; retype it as a Latin one";
      }
    }
    return "expected a file and a rank from 1, such as e4, or x,y such as 4,3";
  }

  private int skipBlanks(int at) {
    return Blanks.skip(text, at, end);
  }

  private boolean is(int at, char wanted) {
    return at < end && text[at] == wanted;
  }

  private boolean isLetter(int at) {
    return at < end && (text[at] | 32) >= 'a' && (text[at] | 32) <= 'z';
  }

  private boolean isOpening(int at) {
    return is(at, '(') || is(at, '[');
  }
}
