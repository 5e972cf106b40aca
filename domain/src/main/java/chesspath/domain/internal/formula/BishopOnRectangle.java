package chesspath.domain.internal.formula;

import chesspath.domain.Box;
import chesspath.domain.PackedSquare;

/**
 * The bishop on an open board with both sides at least 2.
 *
 * <p>Along the axis of the longer displacement, it gets farthest by bouncing from edge to edge. Any
 * shorter way of the same colour takes no more moves, since turning one square early shortens the
 * way by exactly two; and the route never goes back, so the other two edges do not matter.
 */
public record BishopOnRectangle(Box box) implements Formula {
  @Override
  public long moves(long from, long to) {
    long dx = Math.abs(PackedSquare.x(to) - PackedSquare.x(from));
    long dy = Math.abs(PackedSquare.y(to) - PackedSquare.y(from));
    if ((dx + dy) % 2 != 0) {
      return -1;
    }
    if (dx == dy) {
      return dx == 0 ? 0 : 1;
    }
    long across = (dx > dy ? box.height() : box.width()) - 1;
    long start = dx > dy ? PackedSquare.y(from) : PackedSquare.x(from);
    long target = dx > dy ? PackedSquare.y(to) : PackedSquare.x(to);
    long along = Math.max(dx, dy);
    return Math.min(
        bouncing(along, across, start, target),
        bouncing(along, across, across - start, across - target));
  }

  /** The moves when the first goes to the edge from which start and target are measured. */
  private static long bouncing(long along, long across, long start, long target) {
    long even = 2 + 2 * roundTrips(along - start - target, across);
    long odd = 3 + 2 * roundTrips(along - start - across - (across - target), across);
    return Math.min(even, odd);
  }

  private static long roundTrips(long along, long across) {
    return Math.max(0, -Math.floorDiv(-along, 2 * across));
  }
}
