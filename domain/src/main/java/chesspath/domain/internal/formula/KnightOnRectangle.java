package chesspath.domain.internal.formula;

import chesspath.domain.Box;
import chesspath.domain.PackedSquare;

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
        Math.abs(PackedSquare.x(from) - PackedSquare.x(to)) == 1
            && Math.abs(PackedSquare.y(from) - PackedSquare.y(to)) == 1;
    return diagonalNeighbours && (isCorner(from) || isCorner(to)) ? 4 : unbounded.moves(from, to);
  }

  private boolean isCorner(long square) {
    return (PackedSquare.x(square) == box.minX() || PackedSquare.x(square) == box.maxX())
        && (PackedSquare.y(square) == box.minY() || PackedSquare.y(square) == box.maxY());
  }
}
