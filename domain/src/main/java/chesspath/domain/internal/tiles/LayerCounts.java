package chesspath.domain.internal.tiles;

import chesspath.domain.internal.memory.Account;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The numbers of paths from the squares of one level, as columns of digits. A digit has room to
 * spare, so that adding up the ways to a square needs no carry until the end. One thread reuses it.
 */
final class LayerCounts {
  /** So many numbers can be added up at once. */
  static final int MOST_TERMS = 127;

  private static final int DIGIT_BYTES = 7;
  private static final int DIGIT_BITS = 8 * DIGIT_BYTES;
  private static final long DIGIT = (1L << DIGIT_BITS) - 1;

  private final Account account;

  /** The lowest digits of all squares, then the next, and so on. */
  private long[] counts = {1};

  private long[] sums = {};
  private int squares;
  private int digits;

  LayerCounts(Account account) {
    this.account = account;
  }

  /** Starts with one square that has one path. */
  void reset() {
    counts[0] = 1;
    squares = 1;
    digits = 1;
  }

  /**
   * Goes on to a level of so many squares.
   *
   * @param moves each has the place of a square in this level in its high half, and that in the
   *     next in its low half
   */
  void advance(long[] moves, int count, int nextSquares) {
    int needed = (digits + 1) * nextSquares;
    if (sums.length < needed) {
      account.charge(16L * needed - 8L * sums.length);
      sums = new long[2 * needed];
    }
    long[] next = sums;
    Arrays.fill(next, 0, needed, 0);
    long carried = 0;
    for (int digit = 0; digit < digits; digit++) {
      add(moves, count, digit * squares, next, digit * nextSquares);
      carried = carry(next, digit * nextSquares, nextSquares);
    }
    digits += carried == 0 ? 0 : 1;
    squares = nextSquares;
    sums = counts;
    counts = next;
  }

  private void add(long[] moves, int count, int from, long[] next, int to) {
    long[] known = counts;
    for (int i = 0; i < count; i++) {
      next[to + (int) moves[i]] += known[from + (int) (moves[i] >>> 32)];
    }
  }

  /** Returns 0 if there was nothing to carry. */
  private static long carry(long[] next, int first, int size) {
    long any = 0;
    for (int i = first; i < first + size; i++) {
      long over = next[i] >>> DIGIT_BITS;
      next[i] &= DIGIT;
      next[i + size] = over;
      any |= over;
    }
    return any;
  }

  /** That of the first square. */
  BigInteger first() {
    byte[] bytes = new byte[digits * DIGIT_BYTES];
    for (int i = 0; i < bytes.length; i++) {
      bytes[bytes.length - 1 - i] =
          (byte) (counts[i / DIGIT_BYTES * squares] >>> (8 * (i % DIGIT_BYTES)));
    }
    return new BigInteger(1, bytes);
  }
}
