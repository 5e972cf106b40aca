package chesspath.domain.internal.tiles;

import chesspath.domain.Move;
import chesspath.domain.Piece;
import java.util.List;
import java.util.Set;

/**
 * Makes all leaps of up to four squares at once, by looking up each rank of a tile in a table.
 *
 * <p>The table holds four words for each: the squares reached in the same tile, across a side,
 * across the top or bottom, and across a corner. One word serves opposite neighbours because a leap
 * this short lands in the near half of either.
 */
final class LeapKernel implements Kernel {
  private static final int MAX_LEAP = 4;
  private static final int FEWEST_TILES = 100;
  private static final long WEST_HALF = TileGrid.files(4);
  private static final long WEST_FILE = TileGrid.files(1);
  private static final long EAST_FILE = ~TileGrid.files(7);
  private static final long SOUTH_HALF = TileGrid.ranks(4);

  /** A cache line more than the 256 entries need, so that equal ranks do not share a cache set. */
  private static final int RANK_STRIDE = 4 * 256 + 8;

  private final long[] table = new long[8 * RANK_STRIDE];
  private final int stride;
  private final boolean isKing;

  /** On a small board, filling the table would take longer than the search. */
  static boolean suits(Move move, TileGrid grid) {
    return move.range() == 1
        && !move.isLame()
        && move.leap() <= MAX_LEAP
        && grid.size >= FEWEST_TILES;
  }

  LeapKernel(List<Move> moves, TileGrid grid) {
    stride = grid.stride;
    isKing = Set.copyOf(moves).equals(Set.copyOf(Piece.KING.moves()));
    for (int square = 0; square < 64; square++) {
      int rank = square / 8 * RANK_STRIDE;
      int single = rank + (4 << square % 8);
      for (Move move : moves) {
        int x = square % 8 + move.dx();
        int y = square / 8 + move.dy();
        table[single + (x >> 3 & 1) + 2 * (y >> 3 & 1)] |= 1L << (8 * (y & 7) + (x & 7));
      }
      for (int i = 4; i < single - rank; i++) {
        table[single + i] = table[rank + i] | table[single + i % 4];
      }
    }
  }

  @Override
  public void spread(TileBfs bfs) {
    TileList frontier = bfs.frontier;
    long[] table = this.table;
    int count = bfs.reachedCount;
    for (int i = 0; i < frontier.size; i++) {
      long bits = frontier.bits[i];
      long inside;
      long sideways;
      long upright;
      long corners;
      if (isKing) {
        // Its moves are a step across and then one up or down, which takes fewer operations than
        // the table.
        long across = bits | (bits << 1 & ~WEST_FILE) | (bits >>> 1 & ~EAST_FILE);
        long spilled = (bits >>> 7 & WEST_FILE) | (bits << 7 & EAST_FILE);
        inside = across | across << 8 | across >>> 8;
        sideways = spilled | spilled << 8 | spilled >>> 8;
        upright = across >>> 56 | across << 56;
        corners = spilled >>> 56 | spilled << 56;
      } else {
        // Written out, because the compiler does not unroll this and checks each index on its own.
        int r0 = row(bits, 0);
        int r1 = row(bits, 1);
        int r2 = row(bits, 2);
        int r3 = row(bits, 3);
        int r4 = row(bits, 4);
        int r5 = row(bits, 5);
        int r6 = row(bits, 6);
        int r7 = row(bits, 7);
        inside =
            table[r0] | table[r1] | table[r2] | table[r3] | table[r4] | table[r5] | table[r6]
                | table[r7];
        sideways =
            table[r0 + 1]
                | table[r1 + 1]
                | table[r2 + 1]
                | table[r3 + 1]
                | table[r4 + 1]
                | table[r5 + 1]
                | table[r6 + 1]
                | table[r7 + 1];
        upright =
            table[r0 + 2]
                | table[r1 + 2]
                | table[r2 + 2]
                | table[r3 + 2]
                | table[r4 + 2]
                | table[r5 + 2]
                | table[r6 + 2]
                | table[r7 + 2];
        corners =
            table[r0 + 3]
                | table[r1 + 3]
                | table[r2 + 3]
                | table[r3 + 3]
                | table[r4 + 3]
                | table[r5 + 3]
                | table[r6 + 3]
                | table[r7 + 3];
      }
      int tile = frontier.tiles[i];
      int north = tile + stride;
      int south = tile - stride;
      count = bfs.reach(count, tile, inside);
      count = bfs.reach(count, tile + 1, sideways & WEST_HALF);
      count = bfs.reach(count, tile - 1, sideways & ~WEST_HALF);
      count = bfs.reach(count, north, upright & SOUTH_HALF);
      count = bfs.reach(count, south, upright & ~SOUTH_HALF);
      if (corners != 0) {
        count = bfs.reach(count, north + 1, corners & SOUTH_HALF & WEST_HALF);
        count = bfs.reach(count, north - 1, corners & SOUTH_HALF & ~WEST_HALF);
        count = bfs.reach(count, south + 1, corners & ~SOUTH_HALF & WEST_HALF);
        count = bfs.reach(count, south - 1, corners & ~SOUTH_HALF & ~WEST_HALF);
      }
    }
    bfs.reachedCount = count;
  }

  private static int row(long bits, int rank) {
    return rank * RANK_STRIDE + ((int) (bits >>> (8 * rank)) << 2 & 0x3FC);
  }
}
