package chesspath.domain.tiles;

import java.util.Arrays;

/** The level at which a wave reached each square: for each tile, a chain of levels with squares. */
final class Trail {
  private final int pageBits;

  /** The newest entry of each tile; entry 0 ends every chain. */
  private final int[] newest;

  /** Two words an entry: its squares, then its level beside the number of the entry before it. */
  private long[][] pages = new long[4][];

  private int size = 1;

  Trail(TileGrid grid) {
    pageBits = Math.min(15, 33 - Integer.numberOfLeadingZeros(grid.size));
    newest = new int[grid.size];
  }

  void add(TileList frontier, int level) {
    reserve(size + frontier.size);
    for (int i = 0; i < frontier.size; i++) {
      int tile = frontier.tiles[i];
      long[] page = pages[size >> pageBits];
      page[place(size)] = frontier.bits[i];
      page[place(size) + 1] = (long) level << 32 | newest[tile];
      newest[tile] = size++;
    }
  }

  private void reserve(int entries) {
    int last = entries >> pageBits;
    if (last >= pages.length) {
      pages = Arrays.copyOf(pages, 2 * last);
    }
    for (int page = last; page >= 0 && pages[page] == null; page--) {
      pages[page] = new long[2 << pageBits];
    }
  }

  /** Forgets everything, given all the tiles that may have entries. */
  void clear(int[] tiles, int count) {
    for (int i = 0; i < count && size > 1; i++) {
      newest[tiles[i]] = 0;
    }
    size = 1;
  }

  /** The level of one square of a tile, or -1. */
  int level(int tile, long bit) {
    for (int entry = newest[tile]; entry != 0; entry = before(entry)) {
      if ((squares(entry) & bit) != 0) {
        return level(entry);
      }
    }
    return -1;
  }

  int level(int entry) {
    return (int) (word(entry, 1) >>> 32);
  }

  int newest(int tile) {
    return newest[tile];
  }

  int before(int entry) {
    return (int) word(entry, 1);
  }

  long squares(int entry) {
    return word(entry, 0);
  }

  long bytes() {
    return 16L * size + 4L * newest.length;
  }

  private long word(int entry, int index) {
    return pages[entry >> pageBits][place(entry) + index];
  }

  private int place(int entry) {
    return (entry & (1 << pageBits) - 1) << 1;
  }
}
