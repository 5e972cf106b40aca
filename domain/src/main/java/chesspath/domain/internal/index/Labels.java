package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * For each vertex, its distances from the hubs above it, each within the region that the hub cuts.
 */
final class Labels {
  static final int FAR = DistanceArray.FAR;

  final List<Region> regions;

  /** Region by region, and in each vertex by vertex. */
  final DistanceArray distances;

  /** Whether a distance did not fit, which makes the labels useless. */
  volatile boolean overflows;

  private final Region[] regionOf;

  /** Searches from every hub, on all cores. Throws {@link Shortage}. */
  Labels(Graph graph, List<Region> regions, Region[] regionOf, boolean wide, Account account) {
    this.regions = regions;
    this.regionOf = regionOf;
    distances = new DistanceArray(Region.distancesOf(regions), wide, account);
    List<Consumer<HubSearch>> searches = new ArrayList<>();
    for (Region region : regions) {
      for (int hub = 0; hub < region.hubs(); hub += Long.SIZE) {
        int firstHub = hub;
        searches.add(search -> search.run(region, firstHub));
      }
    }
    // The searches differ widely in size, so each thread takes the next one when it is free.
    AtomicInteger next = new AtomicInteger();
    IntStream.rangeClosed(0, ForkJoinPool.getCommonPoolParallelism())
        .parallel()
        .forEach(
            core -> {
              HubSearch search = new HubSearch(graph, this);
              for (int i; !overflows && (i = next.getAndIncrement()) < searches.size(); ) {
                searches.get(i).accept(search);
              }
            });
  }

  /** Gives a vertex the same distance from some of 64 hubs in a row. */
  void write(int vertex, int firstHub, long hubs, int distance) {
    if (!distances.holds(distance)) {
      overflows = true;
    }
    int first = start(vertex) + firstHub;
    for (long left = hubs; left != 0; left &= left - 1) {
      distances.set(first + Long.numberOfTrailingZeros(left), distance);
    }
  }

  /** Where a vertex's label starts in {@link #distances}. */
  int start(int vertex) {
    Region region = regionOf[vertex];
    return region.firstLabel + (vertex - region.firstOwn) * region.labelLength();
  }

  /**
   * The least sum of a vertex's distance in these labels and another's in others, over a range of
   * hubs; or {@link #FAR}.
   */
  int leastSum(int vertex, Labels others, int other, int firstHub, int endHub) {
    return distances.leastSum(
        start(vertex) + firstHub, others.distances, start(other) + firstHub, endHub - firstHub);
  }

  int distance(int vertex, int hub) {
    return distances.get(start(vertex) + hub);
  }
}
