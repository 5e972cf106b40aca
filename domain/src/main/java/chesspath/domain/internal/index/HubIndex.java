package chesspath.domain.internal.index;

import java.util.Arrays;

/**
 * Distances from hub labels (Cohen et al., 2002). A route either stays in one leaf, or meets a
 * highest cut and stays in the region that this cuts, and both ends know their distance to each hub
 * of that. So a query costs one pass over the hubs that its ends share. Immutable.
 */
public final class HubIndex {
  private final SquareGraph squares;
  private final Region[] regionOf;
  private final Labels toHubs;
  private final Labels fromHubs;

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
    return between(squares.vertex(from), squares.vertex(to));
  }

  private long between(int start, int target) {
    int moves =
        Math.min(
            withinLeaf(start, target),
            toHubs.leastSum(start, fromHubs, target, 0, sharedHubs(start, target)));
    return moves == Labels.FAR ? -1 : moves;
  }

  private int sharedHubs(int start, int target) {
    return regionOf[start].hubsSharedWith(regionOf[target]);
  }

  private int withinLeaf(int start, int target) {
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

  /** The moves from a start, for one walk back along a shortest path. */
  public Walk walkBackTo(long from) {
    return new Walk(squares.vertex(from));
  }

  /**
   * Looks only at the hubs that are on a shortest path to where the walk has come. Those of the
   * square before are among them, unless the walk stands on a hub of the start itself.
   */
  public final class Walk {
    private final int start;
    private final int[] hubs;
    private int count;

    private Walk(int start) {
      this.start = start;
      hubs = new int[regionOf[start].labelLength()];
      takeAllHubs();
    }

    private void takeAllHubs() {
      Arrays.setAll(hubs, hub -> hub);
      count = hubs.length;
    }

    /**
     * Exact for the target, and then for a square one move nearer the start than the walk; never
     * too low.
     */
    public long level(long square) {
      int vertex = squares.vertex(square);
      if (vertex < 0) {
        return -1;
      }
      if (count == hubs.length) {
        return between(start, vertex);
      }
      int moves = withinLeaf(start, vertex);
      for (int i = 0, shared = sharedHubs(start, vertex); i < count && hubs[i] < shared; i++) {
        moves = Math.min(moves, through(hubs[i], vertex));
      }
      return moves == Labels.FAR ? -1 : moves;
    }

    /** Takes the walk to a square of a shortest path, so many moves from the start. */
    public void arriveAt(long square, int level) {
      int vertex = squares.vertex(square);
      if (!regionOf[vertex].isLeaf && regionOf[vertex].holds(start)) {
        takeAllHubs();
        return;
      }
      int kept = 0;
      for (int i = 0, shared = sharedHubs(start, vertex); i < count && hubs[i] < shared; i++) {
        hubs[kept] = hubs[i];
        kept += through(hubs[i], vertex) == level ? 1 : 0;
      }
      count = kept;
    }

    private int through(int hub, int vertex) {
      return toHubs.leastSum(start, fromHubs, vertex, hub, hub + 1);
    }
  }
}
