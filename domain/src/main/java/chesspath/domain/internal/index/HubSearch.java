package chesspath.domain.internal.index;

import java.util.Arrays;

/**
 * Breadth-first search from up to 64 hubs at once, with a bit for each (Then et al., 2014). One
 * thread reuses it.
 */
final class HubSearch {
  private final Graph graph;
  private final Labels labels;

  /**
   * For each vertex, two words: the hubs that have reached it, then those that did so at this
   * level. Outside the region at hand all bits are set, so that no search goes there.
   */
  private final long[] state;

  private int[] reached = new int[2 * Long.SIZE];
  private int count;
  private int[] frontier = {};
  private long[] hubs = {};

  HubSearch(Graph graph, Labels labels) {
    this.graph = graph;
    this.labels = labels;
    state = new long[2 * graph.size()];
    Arrays.fill(state, -1);
  }

  /** Writes the distances, within a region, from 64 of its hubs. */
  void run(Region region, int firstHub) {
    Arrays.fill(state, 2 * region.start, 2 * region.end, 0);
    count = Math.min(Long.SIZE, region.hubs() - firstHub);
    for (int i = 0; i < count; i++) {
      reached[i] = region.firstOwn + firstHub + i;
      state[2 * reached[i]] = state[2 * reached[i] + 1] = 1L << i;
    }
    int firstPlace = region.firstHub() + firstHub;
    for (int level = 0; count > 0; level++) {
      advance(firstPlace, level);
    }
    Arrays.fill(state, 2 * region.start, 2 * region.end, -1);
  }

  private void advance(int firstPlace, int level) {
    int size = count;
    if (frontier.length < size) {
      frontier = new int[2 * size];
      hubs = new long[2 * size];
    }
    for (int i = 0; i < size; i++) {
      frontier[i] = reached[i];
      hubs[i] = state[2 * reached[i] + 1];
      state[2 * reached[i] + 1] = 0;
      labels.write(frontier[i], firstPlace, hubs[i], level);
    }
    count = 0;
    for (int i = 0; i < size; i++) {
      spread(frontier[i], hubs[i]);
    }
  }

  private void spread(int vertex, long from) {
    int end = graph.first[vertex + 1];
    int found = count;
    if (reached.length <= found + end - graph.first[vertex]) {
      reached = Arrays.copyOf(reached, 2 * (found + end - graph.first[vertex]));
    }
    for (int edge = graph.first[vertex]; edge < end; edge++) {
      int next = graph.targets[edge];
      long fresh = from & ~state[2 * next];
      if (fresh != 0) {
        long earlier = state[2 * next + 1];
        state[2 * next] |= fresh;
        state[2 * next + 1] = earlier | fresh;
        reached[found] = next;
        found += earlier == 0 ? 1 : 0;
      }
    }
    count = found;
  }
}
