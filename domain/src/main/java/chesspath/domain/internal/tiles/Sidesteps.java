package chesspath.domain.internal.tiles;

/** Moves a tile's squares some files to the left and to the right at once. */
final class Sidesteps {
  private Sidesteps() {}

  /** Where they land in the same tile. */
  static long within(long bits, int files) {
    long east = ~TileGrid.files(files);
    return (bits << files & east) | (bits & east) >>> files;
  }

  /** Where they land in the tiles on either side. */
  static long beyond(long bits, int files) {
    long west = TileGrid.files(files);
    return (bits >>> (8 - files) & west) | (bits & west) << (8 - files);
  }
}
