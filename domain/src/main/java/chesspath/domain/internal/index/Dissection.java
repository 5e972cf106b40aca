package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Shortage;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/** Nested dissection (George, 1973): cuts a graph in two, then each side, on all cores. */
final class Dissection {
  /** A smaller region is not worth handing to another thread. */
  private static final int SMALLEST_SHARED = 1 << 12;

  /** A level that is no wider than this is taken as it is. */
  private static final int NARROW = 3;

  /** The cuts below one have about twice its hubs between them. */
  private static final int LABELS_PER_HUB = 3;

  /** The vertices, so that those of each region are in a row. */
  final int[] order;

  final Queue<Region> regions = new ConcurrentLinkedQueue<>();
  private final long mostDistances;

  /**
   * Takes a graph whose every edge goes both ways.
   *
   * @throws Shortage if its cuts are too wide for labels of so many distances in all
   */
  Dissection(Graph graph, long mostDistances) {
    this.mostDistances = mostDistances;
    order = new int[graph.size()];
    Arrays.setAll(order, vertex -> vertex);
    split(graph, null, 0, 0);
  }

  /** Reorders the part of {@link #order} from {@code start} on that holds the graph's vertices. */
  private void split(Graph graph, @Nullable Region parent, long turns, int start) {
    Cut cut = cut(graph);
    Region region = new Region(parent, turns, start, start + graph.size(), cut.hubs.length, false);
    if (region.depth() == Long.SIZE - 1) {
      throw new Shortage();
    }
    regions.add(region);
    int[] names = Arrays.copyOfRange(order, start, region.end);

    int place = start;
    for (int[] part : List.of(cut.left, cut.right, cut.hubs)) {
      for (int vertex : part) {
        order[place++] = names[vertex];
      }
    }
    // Hubs that lie together are labelled together, which is faster.
    Arrays.sort(order, region.firstOwn, region.end);
    Runnable left = () -> descend(graph, cut.left, region, turns, start);
    Runnable right =
        () ->
            descend(
                graph,
                cut.right,
                region,
                turns | Long.MIN_VALUE >>> region.depth(),
                start + cut.left.length);
    if (graph.size() < SMALLEST_SHARED) {
      left.run();
      right.run();
    } else {
      ForkJoinTask.invokeAll(ForkJoinTask.adapt(left), ForkJoinTask.adapt(right));
    }
  }

  private void descend(Graph graph, int[] side, Region parent, long turns, int start) {
    if (side.length <= Region.LARGEST_LEAF) {
      regions.add(new Region(parent, turns, start, start + side.length, 0, true));
    } else {
      split(graph.among(side), parent, turns, start);
    }
  }

  private Cut cut(Graph graph) {
    long widest = mostDistances / LABELS_PER_HUB / Math.max(1, graph.size());
    Levels levels = new Levels(graph);
    Cut level = levels.narrowest();
    Cut least =
        level.hubs.length <= NARROW || graph.size() < 4 * Region.LARGEST_LEAF
            ? null
            : MinimumCut.below((int) Math.min(level.hubs.length, widest), graph, levels);
    Cut best = least != null && least.cost() < level.cost() ? least : level;
    if (best.hubs.length > widest) {
      throw new Shortage();
    }
    return best;
  }
}
