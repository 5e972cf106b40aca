package chesspath.domain.internal.tiles;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import java.util.Arrays;

/**
 * The distances from one square, with the least and the greatest of them in each tile. By the
 * triangle inequality, a route from u to v takes at least distance(v) - distance(u) moves.
 */
final class Landmark {
  /** More than any distance, with room to add. */
  static final int FAR = 1 << 29;

  final DistanceField field;
  private final int[] extremes;

  Landmark(MoveGenerator generator, TileBfs bfs, long site, Account account) {
    account.charge(8L * bfs.grid.size);
    extremes = new int[2 * bfs.grid.size];
    Arrays.fill(extremes, FAR);
    field =
        new DistanceField(
            generator, bfs, site, account, (tiles, level) -> note(extremes, tiles, level));
  }

  private static void note(int[] extremes, TileList reached, int level) {
    for (int i = 0; i < reached.size; i++) {
      int at = 2 * reached.tiles[i];
      extremes[at] = Math.min(extremes[at], level);
      extremes[at + 1] = level;
    }
  }

  /** One of the farthest squares in a tile that the landmark reaches. */
  long farthestSquare(int tile) {
    long[] found = {0};
    field.log.forEach(
        tile, -1L, (squares, level) -> found[0] |= level == farthest(tile) ? squares : 0);
    return field.grid.square(tile, Long.numberOfTrailingZeros(found[0]));
  }

  /** The least distance in a tile, or {@link #FAR} if the landmark reaches none of it. */
  int nearest(int tile) {
    return extremes[2 * tile];
  }

  int farthest(int tile) {
    return extremes[2 * tile + 1];
  }
}
