package chesspath.domain.formula;

import chesspath.domain.Packed;
import chesspath.domain.rules.Box;

/**
 * The knight on an open board with both sides at least 5. There is then room to reorder any route
 * of the infinite board so that it fits, with one exception: both two-move routes between a corner
 * and its diagonal neighbour leave the board, and that takes four.
 */
public record KnightOnRectangle(Formula unbounded, Box box) implements Formula {
  public static final int SHORTEST_SIDE = 5;

  @Override
  public long moves(long from, long to) {
    boolean diagonalNeighbours =
        Math.abs(Packed.x(from) - Packed.x(to)) == 1
            && Math.abs(Packed.y(from) - Packed.y(to)) == 1;
    return diagonalNeighbours && (isCorner(from) || isCorner(to)) ? 4 : unbounded.moves(from, to);
  }

  private boolean isCorner(long square) {
    return (Packed.x(square) == box.minX() || Packed.x(square) == box.maxX())
        && (Packed.y(square) == box.minY() || Packed.y(square) == box.maxY());
  }
}
