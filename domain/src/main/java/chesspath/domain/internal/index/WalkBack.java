package chesspath.domain.internal.index;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A walk from a target back to a start, along a shortest path. It looks only at the hubs that are
 * on a shortest path to where it stands. Those of the square before are among them, unless it
 * stands on a hub of the start: the hubs below that cut are then new.
 */
public final class WalkBack {
  private static final int NONE = Integer.MAX_VALUE;

  /** A hub of the start: its place in a label, its distance, and its {@link HubFields#field}. */
  private record Hub(int place, int fromStart, int field) {}

  private final HubIndex index;
  private final @Nullable HubFields fields;
  private final int start;

  /** The hubs that still count. So do all from {@link #firstNew} on. */
  private final Hub[] hubs;

  private int count;
  private int firstNew;

  /** The moves from the start to where the walk stands. */
  private int level;

  /** The lowest region that holds both the start and the vertex last asked about. */
  private Region common;

  // The vertices around that one which are alike in this, and in whether they are its own.
  private int firstAlike;
  private int endAlike;

  WalkBack(HubIndex index, @Nullable HubFields fields, int start, int target, int moves) {
    this.index = index;
    this.fields = fields;
    this.start = start;
    common = index.regionOf[start];
    hubs = new Hub[common.labelLength()];
    level = moves;
    findCommon(target);
    arriveAt(target);
  }

  /**
   * Goes to a packed square that has a move to where the walk stands, if it is one move nearer the
   * start. Tells whether it is.
   */
  public boolean stepTo(long square) {
    int vertex = index.squares.vertex(square);
    if (vertex < 0) {
      return false;
    }
    if (vertex < firstAlike || vertex >= endAlike) {
      findCommon(vertex);
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (leadsTo(hubs[i], vertex, level - 1)) {
        hubs[kept++] = hubs[i];
      }
    }
    boolean hasOtherWays = common.isLeaf || firstNew < common.labelLength();
    if (kept == 0 && !(hasOtherWays && beyondTheHubs(vertex) == level - 1)) {
      return false;
    }
    count = kept;
    level--;
    arriveAt(vertex);
    return true;
  }

  private void findCommon(int vertex) {
    Region below = null;
    for (common = index.regionOf[start];
        !common.holds(vertex);
        common = requireNonNull(common.parent)) {
      below = common;
    }
    boolean isOwn = vertex >= common.firstOwn;
    firstAlike =
        isOwn ? common.firstOwn : below != null && vertex >= below.end ? below.end : common.start;
    endAlike =
        isOwn ? common.end : below != null && vertex < below.start ? below.start : common.firstOwn;
  }

  /** Whether the shortest way over a hub takes so many moves. */
  private boolean leadsTo(Hub hub, int vertex, int moves) {
    return hub.place < common.labelLength()
        && (fields != null
            ? fields.endsLike(hub.field, vertex, moves - hub.fromStart)
            : index.fromHubs.distance(vertex, hub.place) == moves - hub.fromStart);
  }

  private int beyondTheHubs(int vertex) {
    int shared = common.labelLength();
    return Math.min(
        index.withinLeaf(start, vertex),
        index.toHubs.leastSum(start, index.fromHubs, vertex, Math.min(firstNew, shared), shared));
  }

  private void arriveAt(int vertex) {
    if (firstNew < common.labelLength()) {
      addNewHubs(vertex);
    }
    firstNew = !common.isLeaf && vertex >= common.firstOwn ? common.labelLength() : NONE;
  }

  private void addNewHubs(int vertex) {
    int ofStart = index.toHubs.start(start);
    int ofVertex = index.fromHubs.start(vertex);
    for (int place = firstNew; place < common.labelLength(); place++) {
      int fromStart = index.toHubs.distances.get(ofStart + place);
      if (fromStart + index.fromHubs.distances.get(ofVertex + place) == level) {
        hubs[count++] = new Hub(place, fromStart, HubFields.field(common.cutBy(place), place));
      }
    }
  }
}
