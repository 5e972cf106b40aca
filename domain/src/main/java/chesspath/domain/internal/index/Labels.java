package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Shortage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * For each vertex, its distances from the hubs above it, each within the region that the hub cuts.
 */
final class Labels {
  /** Greater than any distance, and small enough to be added to itself. */
  static final int FAR = 0x3FFF_FFFF;

  private final Region[] regionOf;

  /** By vertex, the array that holds its label. The own vertices of a region share one. */
  private final char[][] blocks;

  /** Whether a distance takes two chars and not one. */
  private final boolean wide;

  /** The distance that is stored as 0. */
  private final int unreachable;

  /** Searches from every hub, on all cores. Throws {@link Shortage} if a distance does not fit. */
  Labels(Graph graph, Collection<Region> regions, Region[] regionOf, boolean wide) {
    this.regionOf = regionOf;
    this.wide = wide;
    unreachable = wide ? FAR : Character.MAX_VALUE;
    blocks = new char[graph.size()][];
    List<Consumer<HubSearch>> searches = new ArrayList<>();
    for (Region region : regions) {
      char[] block =
          new char[(region.end - region.firstOwn) * region.labelLength() * (wide ? 2 : 1)];
      Arrays.fill(blocks, region.firstOwn, region.end, block);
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
              for (int i; (i = next.getAndIncrement()) < searches.size(); ) {
                searches.get(i).accept(search);
              }
            });
  }

  /** Distances are stored inverted, so that a new array is all unreachable. */
  void write(int vertex, int firstPlace, long hubs, int distance) {
    if (!wide && distance >= Character.MAX_VALUE / 2) {
      throw new Shortage();
    }
    char[] block = blocks[vertex];
    int first = start(vertex) + firstPlace;
    for (long left = hubs; left != 0; left &= left - 1) {
      int place = first + Long.numberOfTrailingZeros(left);
      if (wide) {
        block[2 * place] = (char) ((FAR - distance) >>> 16);
        block[2 * place + 1] = (char) ~distance;
      } else {
        block[place] = (char) ~distance;
      }
    }
  }

  private int start(int vertex) {
    Region region = regionOf[vertex];
    return (vertex - region.firstOwn) * region.labelLength();
  }

  /**
   * The least sum of a vertex's distance in these labels and another's in others, over the first so
   * many hubs; or {@link #FAR}.
   */
  int leastSum(int vertex, Labels others, int other, int hubs) {
    char[] ours = blocks[vertex];
    char[] theirs = others.blocks[other];
    int at = start(vertex);
    int otherAt = start(other);
    int greatest = 0;
    for (int hub = 0; hub < hubs; hub++) {
      greatest = Math.max(greatest, inverted(ours, at + hub) + inverted(theirs, otherAt + hub));
    }

    return greatest <= unreachable ? FAR : 2 * unreachable - greatest;
  }

  /**
   * Reads a vertex's distances to the first so many of some hubs; {@link #FAR} where there is none.
   */
  void read(int vertex, int[] hubs, int count, int[] distances) {
    char[] block = blocks[vertex];
    int at = start(vertex);

    for (int i = 0; i < count; i++) {
      int inverted = inverted(block, at + hubs[i]);
      distances[i] = inverted == 0 ? FAR : unreachable - inverted;
    }
  }

  private int inverted(char[] block, int place) {
    return wide ? block[2 * place] << 16 | block[2 * place + 1] : block[place];
  }
}
