package chesspath.domain.internal.tiles;

/**
 * The distances from one square, with the least and the greatest of them in each tile. By the
 * triangle inequality, a route from u to v takes at least distance(v) - distance(u) moves.
 */
final class Landmark {
  /** More than any distance, with room to add. */
  static final int FAR = 1 << 29;

  final DistanceField field;
  private final int[] extremes;

  Landmark(DistanceField field) {
    this.field = field;
    field.account.charge(8L * field.grid.size);
    extremes = new int[2 * field.grid.size];
    for (int tile = 0; tile < field.grid.size; tile++) {
      measure(tile);
    }
  }

  private void measure(int tile) {
    extremes[2 * tile] = FAR;
    field.log.forEach(
        tile,
        -1L,
        (squares, level) -> {
          extremes[2 * tile] = Math.min(extremes[2 * tile], level);
          extremes[2 * tile + 1] = Math.max(extremes[2 * tile + 1], level);
        });
    extremes[2 * tile + 1] = Math.max(extremes[2 * tile], extremes[2 * tile + 1]);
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
