package chesspath.domain.internal.tiles;

/** Makes the knight's moves by shifting: one file and two ranks, or two files and one rank. */
final class KnightKernel implements Kernel {
  @Override
  public void spread(TileBfs bfs) {
    TileList frontier = bfs.frontier;
    for (int i = 0; i < frontier.size; i++) {
      long bits = frontier.bits[i];
      long one = Sidesteps.within(bits, 1);
      long two = Sidesteps.within(bits, 2);
      long spilledOne = Sidesteps.beyond(bits, 1);
      long spilledTwo = Sidesteps.beyond(bits, 2);
      bfs.reachAround(
          frontier.tiles[i],
          one << 16 | one >>> 16 | two << 8 | two >>> 8,
          spilledOne << 16 | spilledOne >>> 16 | spilledTwo << 8 | spilledTwo >>> 8,
          one >>> 48 | one << 48 | two >>> 56 | two << 56,
          spilledOne >>> 48 | spilledOne << 48 | spilledTwo >>> 56 | spilledTwo << 56);
    }
  }
}
