package chesspath.domain.internal.index;

/**
 * Distances from hub labels (Cohen et al., 2002). A route either stays in one leaf, or meets a
 * highest cut and stays in the region that this cuts, and both ends know their distance to each hub
 * of that. So a query costs one pass over the hubs that its ends share. Immutable.
 */
public final class HubIndex {
  final SquareGraph squares;
  final Region[] regionOf;
  final Labels toHubs;
  final Labels fromHubs;

  /** For a vertex of a leaf, the leaf's vertices that it has a move to. */
  private final long[] movesInLeaf;

  HubIndex(SquareGraph squares, Graph graph, Region[] regionOf, Labels toHubs, Labels fromHubs) {
    this.squares = squares;
    this.regionOf = regionOf;
    this.toHubs = toHubs;
    this.fromHubs = fromHubs;
    movesInLeaf = new long[graph.size()];
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      Region leaf = regionOf[vertex];
      for (int edge = graph.first[vertex]; leaf.isLeaf && edge < graph.first[vertex + 1]; edge++) {
        movesInLeaf[vertex] |=
            leaf.holds(graph.targets[edge]) ? 1L << (graph.targets[edge] - leaf.start) : 0;
      }
    }
  }

  /** Whether the mover may stop on both packed squares, as the other methods need. */
  public boolean knows(long from, long to) {
    return squares.vertex(from) >= 0 && squares.vertex(to) >= 0;
  }

  /** The fewest moves, or -1. */
  public long moves(long from, long to) {
    int start = squares.vertex(from);
    int target = squares.vertex(to);
    int moves =
        Math.min(
            withinLeaf(start, target),
            toHubs.leastSum(start, fromHubs, target, sharedHubs(start, target)));
    return moves == Labels.FAR ? -1 : moves;
  }

  int sharedHubs(int start, int target) {
    return regionOf[start].hubsSharedWith(regionOf[target]);
  }

  /** The moves that stay in one leaf, or {@link Labels#FAR}. */
  int withinLeaf(int start, int target) {
    Region leaf = regionOf[start];
    if (!leaf.isLeaf || !leaf.holds(target)) {
      return Labels.FAR;
    }
    long seen = 0;
    int moves = 0;
    for (long frontier = 1L << (start - leaf.start); frontier != 0; moves++) {
      if ((frontier >>> (target - leaf.start) & 1) != 0) {
        return moves;
      }
      seen |= frontier;
      long next = 0;
      for (long left = frontier; left != 0; left &= left - 1) {
        next |= movesInLeaf[leaf.start + Long.numberOfTrailingZeros(left)];
      }
      frontier = next & ~seen;
    }
    return Labels.FAR;
  }

  /** The moves from a packed square, for one walk back along a shortest path. */
  public WalkBack walkBackTo(long from) {
    return new WalkBack(this, squares.vertex(from));
  }
}
