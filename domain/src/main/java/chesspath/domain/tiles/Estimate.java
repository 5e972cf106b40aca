package chesspath.domain.tiles;

/** A lower bound on the moves between any square of a tile and a wave's goal. */
interface Estimate {
  Estimate NONE = tile -> 0;

  int movesFrom(int tile);
}
