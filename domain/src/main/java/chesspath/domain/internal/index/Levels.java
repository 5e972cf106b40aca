package chesspath.domain.internal.index;

import java.util.Arrays;

/** A breadth-first order of a graph, one component after another, each from a far corner. */
final class Levels {
  final int[] order;

  /** By vertex, from 1. An empty level lies between two components. */
  final int[] level;

  Levels(Graph graph) {
    order = new int[graph.size()];
    level = new int[graph.size()];
    int[] starts = new int[graph.size()];
    Arrays.setAll(starts, vertex -> vertex);
    sweep(graph, starts);
    // The vertex that a search reaches last is about as far out as any.
    System.arraycopy(order, 0, starts, 0, starts.length);
    Arrays.fill(level, 0);
    sweep(graph, starts);
  }

  /** The levels around some vertices, which have level 1. What they do not reach keeps 0. */
  Levels(Graph graph, int[] origins) {
    order = Arrays.copyOf(origins, graph.size());
    level = new int[graph.size()];
    for (int origin : origins) {
      level[origin] = 1;
    }
    search(graph, 0, origins.length);
  }

  private void sweep(Graph graph, int[] starts) {
    int count = 0;
    for (int i = starts.length - 1; count < starts.length; i--) {
      if (level[starts[i]] == 0) {
        level[starts[i]] = count == 0 ? 1 : level[order[count - 1]] + 2;
        order[count] = starts[i];
        count = search(graph, count, count + 1);
      }
    }
  }

  /** Goes on from the vertices in a part of the order, and returns where the order then ends. */
  private int search(Graph graph, int place, int placed) {
    int[] targets = graph.targets;
    int count = placed;
    for (int next = place; next < count; next++) {
      int vertex = order[next];
      int farther = level[vertex] + 1;
      for (int edge = graph.first[vertex], end = graph.first[vertex + 1]; edge < end; edge++) {
        if (level[targets[edge]] == 0) {
          level[targets[edge]] = farther;
          order[count++] = targets[edge];
        }
      }
    }
    return count;
  }

  /**
   * The best level with a quarter of the vertices or more on either side; failing that, the middle
   * one.
   */
  Cut narrowest() {
    int size = order.length;
    int bestStart = 0;
    int bestEnd = 0;
    double least = Double.MAX_VALUE;
    for (int start = 0, end = 0; start < size; start = end) {
      while (end < size && level[order[end]] == level[order[start]]) {
        end++;
      }
      boolean startsComponent = start > 0 && level[order[start]] > level[order[start - 1]] + 1;
      int cutEnd = startsComponent ? start : end;
      boolean balanced =
          Math.min(start, size - cutEnd) >= size / 4 || (start <= size / 2 && size / 2 < end);
      double cost = Cut.cost(start, cutEnd - start, size - cutEnd);
      if (balanced && cost < least) {
        least = cost;
        bestStart = start;
        bestEnd = cutEnd;
      }
    }
    return new Cut(
        Arrays.copyOf(order, bestStart),
        Arrays.copyOfRange(order, bestStart, bestEnd),
        Arrays.copyOfRange(order, bestEnd, size));
  }
}
