package chesspath.domain.internal.tiles;

import chesspath.domain.internal.memory.Account;
import java.util.Arrays;

/** A growing list of tiles, each with some of its squares. Its arrays are open to the hot loops. */
final class TileList {
  int[] tiles = new int[16];
  long[] bits = new long[16];
  int size;
  private final Account account;

  TileList(Account account) {
    this.account = account;
  }

  void reserve(int capacity) {
    if (capacity > tiles.length) {
      grow(2 * capacity);
    }
  }

  private void grow(int capacity) {
    account.charge(12L * (capacity - tiles.length));
    tiles = Arrays.copyOf(tiles, capacity);
    bits = Arrays.copyOf(bits, capacity);
  }

  /** 1 if any bit is set, else 0; without a branch, which the processor would mispredict. */
  static int any(long bits) {
    return (int) ((bits | -bits) >>> 63);
  }
}
