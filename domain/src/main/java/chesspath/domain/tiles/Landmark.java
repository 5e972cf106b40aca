package chesspath.domain.tiles;

/**
 * A field with the least and greatest distance in each tile. By the triangle inequality, a route
 * from u to v takes at least distance(v) - distance(u) moves, and unlike a bound from geometry this
 * one knows the walls.
 */
final class Landmark {
  /** More than any distance, with room to add. */
  static final int FAR = 1 << 29;

  final Field field;
  private final int[] extremes;

  Landmark(Field field) {
    this.field = field;
    extremes = new int[2 * field.grid.size];
    for (int tile = 0; tile < field.grid.size; tile++) {
      measure(tile);
    }
  }

  private void measure(int tile) {
    Trail trail = field.trail;
    int entry = trail.newest(tile);
    extremes[2 * tile] = FAR;
    extremes[2 * tile + 1] = entry == 0 ? FAR : trail.level(entry);
    for (; entry != 0; entry = trail.before(entry)) {
      extremes[2 * tile] = trail.level(entry);
    }
  }

  /** The least distance in a tile, or {@link #FAR} if the landmark reaches none of it. */
  int nearest(int tile) {
    return extremes[2 * tile];
  }

  int farthest(int tile) {
    return extremes[2 * tile + 1];
  }
}
