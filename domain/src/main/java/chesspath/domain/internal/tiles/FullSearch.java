package chesspath.domain.internal.tiles;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;

/** Searches from one square to all others, without the set-up that searches between two need. */
public final class FullSearch {
  private final MoveGenerator generator;

  private final TileBfs bfs;

  /** For a terrain that {@link TileGrid#fits}. */
  public FullSearch(MoveGenerator generator, Account account) {
    this.generator = generator;
    TileGrid grid = new TileGrid(generator, account);
    bfs = new TileBfs(grid, Kernel.of(generator.forward(), grid), account);
  }

  /** The distances from a packed square that the mover may stop on, charged to their owner. */
  public synchronized DistanceField from(long origin, Account owner) {
    return new DistanceField(generator, bfs, origin, owner);
  }
}
