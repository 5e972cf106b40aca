package chesspath.domain.internal.tiles;

/** A lower bound on the moves between any square of a tile and a search's goal. */
interface Heuristic {
  Heuristic NONE = tile -> 0;

  int movesFrom(int tile);
}
