package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;

/**
 * An array of distances, of one char each or of two. They are stored inverted, so that a new array
 * is all unreachable.
 */
final class DistanceArray {
  /** Greater than any distance, and small enough to be added to itself. */
  static final int FAR = 0x3FFF_FFFF;

  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 16;

  private final boolean wide;
  private final char[] chars;

  /** The distance that is stored as 0. */
  private final int unreachable;

  /** Throws {@link Shortage}. */
  DistanceArray(long size, boolean wide, Account account) {
    this.wide = wide;
    unreachable = wide ? FAR : Character.MAX_VALUE;
    long length = size * (wide ? 2 : 1);
    if (length > LONGEST_ARRAY) {
      throw new Shortage();
    }
    account.charge(2 * length);
    chars = new char[(int) length];
  }

  /** Whether the sum of two such distances can be told from no route. */
  boolean holds(int distance) {
    return distance < unreachable / 2;
  }

  void set(int place, int distance) {
    int inverted = unreachable - distance;
    if (wide) {
      chars[2 * place] = (char) (inverted >>> 16);
      chars[2 * place + 1] = (char) inverted;
    } else {
      chars[place] = (char) inverted;
    }
  }

  /** {@link #FAR} where there is no route. */
  int get(int place) {
    int inverted = inverted(place);
    return inverted == 0 ? FAR : unreachable - inverted;
  }

  /**
   * The least sum of two distances, as both go through so many places in a row; or {@link #FAR}.
   */
  int leastSum(int first, DistanceArray others, int firstThere, int count) {
    int greatest = 0;
    for (int i = 0; i < count; i++) {
      greatest = Math.max(greatest, inverted(first + i) + others.inverted(firstThere + i));
    }
    return greatest <= unreachable ? FAR : 2 * unreachable - greatest;
  }

  private int inverted(int place) {
    return wide ? chars[2 * place] << 16 | chars[2 * place + 1] : chars[place];
  }
}
