package chesspath.domain.tiles;

import chesspath.domain.rules.MoveGenerator;

/** Makes whole fields, without the set-up that searches between two squares need. */
public final class Flood {
  private final MoveGenerator generator;
  private final TileGrid grid;
  private final Wave wave;

  /** For a terrain that {@link TileGrid#fits}. */
  public Flood(MoveGenerator generator) {
    this.generator = generator;
    grid = new TileGrid(generator);
    wave = new Wave(grid, Kernel.of(generator.forward(), grid));
  }

  /** The distances from a packed square that the mover may stop on. */
  public synchronized Field from(long origin) {
    return new Field(generator, grid, wave, origin);
  }
}
