package chesspath.domain.internal.index;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Tells the moves from a start during a walk back to it. It looks only at the hubs that are on a
 * shortest path to where the walk has come. Those of the square before are among them, but where
 * the walk stands on a hub of the start: the hubs below that cut are new.
 */
public final class WalkBack {
  private static final int NONE = Integer.MAX_VALUE;

  /**
   * A hub that no longer counts does no harm, and dropping it at once would cost more than it
   * saves.
   */
  private static final int STEPS_TO_SORT_OUT = 8;

  private final HubIndex index;
  private final @Nullable HubFields fields;
  private final int start;

  // By hub.
  private final int[] fromStart;
  private final int[] fieldOf;

  /** The hubs that still count. So do all from {@link #firstNew} on. */
  private final int[] hubs;

  private int count;
  private int firstNew;

  /** The moves from the start to the next square of the walk. */
  private int nextLevel;

  /** The lowest region that holds both the start and the vertex last asked about. */
  private Region common;

  // The vertices around that one which are alike in this, and in whether they are its own.
  private int firstAlike;
  private int endAlike;

  WalkBack(HubIndex index, @Nullable HubFields fields, int start) {
    this.index = index;
    this.fields = fields;
    this.start = start;
    common = index.regionOf[start];
    fromStart = new int[common.labelLength()];
    fieldOf = new int[fromStart.length];
    hubs = new int[fromStart.length];
    for (Region cut = common; cut != null; cut = cut.parent) {
      for (int hub = cut.labelLength() - cut.hubs(); hub < cut.labelLength(); hub++) {
        fromStart[hub] = index.toHubs.distance(start, hub);
        fieldOf[hub] = HubFields.field(cut, hub);
      }
    }
  }

  private void enter(int vertex) {
    if (vertex < firstAlike || vertex >= endAlike) {
      findCommon(vertex);
    }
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

  private int through(int hub, int vertex) {
    if (hub >= common.labelLength()) {
      return Labels.FAR;
    }
    return fromStart[hub]
        + (fields != null
            ? fields.distance(fieldOf[hub], vertex, nextLevel - fromStart[hub])
            : index.fromHubs.distance(vertex, hub));
  }

  /**
   * Exact for the target, and then for a square one move nearer the start than the walk; never too
   * low. It is -1 where there is no route.
   */
  public long level(long square) {
    int vertex = index.squares.vertex(square);
    if (vertex < 0) {
      return -1;
    }
    enter(vertex);
    int moves =
        common.isLeaf || firstNew < common.labelLength() ? beyondTheHubs(vertex) : Labels.FAR;
    for (int i = 0; i < count; i++) {
      moves = Math.min(moves, through(hubs[i], vertex));
    }
    return moves == Labels.FAR ? -1 : moves;
  }

  private int beyondTheHubs(int vertex) {
    int shared = common.labelLength();
    return Math.min(
        index.withinLeaf(start, vertex),
        index.toHubs.leastSum(start, index.fromHubs, vertex, Math.min(firstNew, shared), shared));
  }

  /** Takes the walk to a square of a shortest path, so many moves from the start. */
  public void arriveAt(long square, int level) {
    int vertex = index.squares.vertex(square);
    enter(vertex);
    boolean isHubOfStart = !common.isLeaf && vertex >= common.firstOwn;
    if (isHubOfStart || firstNew != NONE || (count > 1 && level % STEPS_TO_SORT_OUT == 0)) {
      sortOut(vertex, level);
      firstNew = isHubOfStart ? common.labelLength() : NONE;
    }
    nextLevel = level - 1;
  }

  private void sortOut(int vertex, int level) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      hubs[kept] = hubs[i];
      kept += through(hubs[i], vertex) == level ? 1 : 0;
    }
    for (int hub = firstNew; hub < common.labelLength(); hub++) {
      if (fromStart[hub] + index.fromHubs.distance(vertex, hub) == level) {
        hubs[kept++] = hub;
      }
    }
    count = kept;
  }
}
