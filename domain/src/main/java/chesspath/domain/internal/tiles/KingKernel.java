package chesspath.domain.internal.tiles;

/** Makes the king's moves by shifting: a step to either side, and then one up or down. */
final class KingKernel implements Kernel {
  @Override
  public void spread(TileBfs bfs) {
    TileList frontier = bfs.frontier;
    for (int i = 0; i < frontier.size; i++) {
      long bits = frontier.bits[i];
      long across = bits | Sidesteps.within(bits, 1);
      long spilled = Sidesteps.beyond(bits, 1);
      bfs.reachAround(
          frontier.tiles[i],
          across | across << 8 | across >>> 8,
          spilled | spilled << 8 | spilled >>> 8,
          across >>> 56 | across << 56,
          spilled >>> 56 | spilled << 56);
    }
  }
}
