package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import org.jspecify.annotations.Nullable;

/**
 * Distances from hub labels (Cohen et al., 2002). A route either stays in one leaf, or meets a
 * highest cut and stays in the region that this cuts, and both ends know their distance to each hub
 * of that. So a query costs one pass over the hubs that its ends share. Immutable.
 */
public final class HubIndex implements DistanceIndex {
  final SquareGraph squares;
  final Region[] regionOf;
  final Labels toHubs;
  final Labels fromHubs;

  /** For a vertex of a leaf, the leaf's vertices that it has a move to. */
  private final long[] movesInLeaf;

  private final Account account;

  /** Made for the first walk, if there is room and every move can be taken back. */
  private @Nullable HubFields fields;

  private volatile boolean hasWalked;

  HubIndex(
      SquareGraph squares,
      Graph graph,
      Region[] regionOf,
      Labels toHubs,
      Labels fromHubs,
      Account account) {
    this.account = account;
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

  @Override
  public boolean knows(long from, long to) {
    return squares.vertex(from) >= 0 && squares.vertex(to) >= 0;
  }

  @Override
  public long moves(long from, long to) {
    int start = squares.vertex(from);
    int target = squares.vertex(to);
    int moves =
        Math.min(
            withinLeaf(start, target),
            toHubs.leastSum(
                start, fromHubs, target, 0, regionOf[start].hubsSharedWith(regionOf[target])));
    return moves == Labels.FAR ? -1 : moves;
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

  /** A walk back from a packed square to another, which are so many {@link #moves} apart. */
  public WalkBack walkBack(long from, long to, long moves) {
    if (!hasWalked) {
      makeFields();
    }
    return new WalkBack(this, fields, squares.vertex(from), squares.vertex(to), (int) moves);
  }

  private synchronized void makeFields() {
    try {
      fields =
          hasWalked || toHubs != fromHubs ? fields : new HubFields(fromHubs, regionOf, account);
    } catch (Shortage noRoom) {
      // The labels serve too, more slowly.
    }
    hasWalked = true;
  }
}
