package chesspath.domain.internal.tiles;

import chesspath.domain.Move;
import java.util.List;

/**
 * Makes all leaps of up to four squares at once, by looking up each rank of a tile in a table.
 *
 * <p>The table holds the four words of {@link TileBfs#reachAround} for each.
 */
final class LeapKernel implements Kernel {
  private static final int MAX_LEAP = 4;
  private static final int FEWEST_TILES = 100;

  /** A cache line more than the 256 entries need, so that equal ranks do not share a cache set. */
  private static final int RANK_STRIDE = 4 * 256 + 8;

  private final long[] table = new long[8 * RANK_STRIDE];

  /** On a small board, filling the table would take longer than the search. */
  static boolean suits(Move move, TileGrid grid) {
    return move.range() == 1
        && !move.isLame()
        && move.leap() <= MAX_LEAP
        && grid.size >= FEWEST_TILES;
  }

  LeapKernel(List<Move> moves) {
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
    for (int i = 0; i < frontier.size; i++) {
      long inside = 0;
      long sideways = 0;
      long upright = 0;
      long corners = 0;
      long bits = frontier.bits[i];
      for (int rank = 0; rank < table.length; rank += RANK_STRIDE, bits >>>= 8) {
        int entry = rank + 4 * ((int) bits & 0xFF);
        inside |= table[entry];
        sideways |= table[entry + 1];
        upright |= table[entry + 2];
        corners |= table[entry + 3];
      }
      bfs.reachAround(frontier.tiles[i], inside, sideways, upright, corners);
    }
  }
}
