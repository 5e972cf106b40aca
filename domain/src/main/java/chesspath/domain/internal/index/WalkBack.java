package chesspath.domain.internal.index;

/**
 * Tells the moves from a start during a walk back to it. It looks only at the hubs that are on a
 * shortest path to where the walk has come. Those of the square before are among them, unless the
 * walk stands on a hub of the start itself.
 */
public final class WalkBack {
  private final HubIndex index;
  private final int start;

  /** The hubs that still count, in order, with their distances from the start. */
  private final int[] hubs;

  private final int[] fromStart;
  private int count;

  /** The vertex last asked about, and its distances from as many of the hubs as it shares. */
  private int measured = -1;

  private final int[] toMeasured;
  private int shared;

  WalkBack(HubIndex index, int start) {
    this.index = index;
    this.start = start;
    hubs = new int[index.regionOf[start].labelLength()];
    fromStart = new int[hubs.length];
    toMeasured = new int[hubs.length];
    takeAllHubs();
  }

  private void takeAllHubs() {
    for (count = 0; count < hubs.length; count++) {
      hubs[count] = count;
    }
    index.toHubs.read(start, hubs, count, fromStart);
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
    measure(vertex);
    int moves = index.withinLeaf(start, vertex);
    for (int i = 0; i < shared; i++) {
      moves = Math.min(moves, fromStart[i] + toMeasured[i]);
    }
    return moves == Labels.FAR ? -1 : moves;
  }

  /** Takes the walk to a square of a shortest path, so many moves from the start. */
  public void arriveAt(long square, int level) {
    int vertex = index.squares.vertex(square);
    Region region = index.regionOf[vertex];
    if (!region.isLeaf && region.holds(start)) {
      takeAllHubs();
    } else {
      measure(vertex);
      count = 0;
      for (int i = 0; i < shared; i++) {
        hubs[count] = hubs[i];
        fromStart[count] = fromStart[i];
        count += fromStart[i] + toMeasured[i] == level ? 1 : 0;
      }
    }
    measured = -1;
  }

  private void measure(int vertex) {
    if (vertex != measured) {
      measured = vertex;
      int sharedInAll = index.sharedHubs(start, vertex);
      for (shared = count; shared > 0 && hubs[shared - 1] >= sharedInAll; ) {
        shared--;
      }
      index.fromHubs.read(vertex, hubs, shared, toMeasured);
    }
  }
}
