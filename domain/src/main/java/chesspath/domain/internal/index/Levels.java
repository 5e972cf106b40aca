package chesspath.domain.internal.index;

import java.util.Arrays;

/**
 * A breadth-first order of a graph, one component after another, each from a far corner. Every
 * level is a cut, and an empty one follows each component.
 */
final class Levels {
  final Ordering order;
  private int[] starts = new int[64];
  private int count;

  Levels(Graph graph) {
    Ordering trial = new Ordering(graph.size());
    order = new Ordering(graph.size());
    for (int vertex = graph.size() - 1; trial.size < graph.size(); vertex--) {
      int before = trial.size;
      trial.add(vertex);
      trial.addAllReached(graph, before);
      if (trial.size > before) {
        // The vertex that a search reaches last is about as far out as any.
        addComponent(graph, trial.vertices[trial.size - 1]);
      }
    }
  }

  private void addComponent(Graph graph, int corner) {
    order.add(corner);
    do {
      starts = count + 1 < starts.length ? starts : Arrays.copyOf(starts, 2 * starts.length);
      starts[++count] = order.size;
      order.addNeighbours(graph, starts[count - 1], starts[count]);
    } while (starts[count] > starts[count - 1]);
  }

  int count() {
    return count;
  }

  /** The place in the order at which a level starts, and the one before it ends. */
  int start(int level) {
    return starts[level];
  }

  /**
   * Of a range of levels, the best with a quarter of its vertices or more on either side; else the
   * middle one.
   */
  int narrowest(int first, int end) {
    int quarter = (starts[end] - starts[first]) / 4;
    int found = Arrays.binarySearch(starts, first, end, starts[first] + 2 * quarter);
    int best = found < 0 ? -found - 2 : found;
    int middle = best;
    for (int step = -1; step <= 1; step += 2) {
      for (int level = middle + step;
          width(best) > 1
              && level >= first
              && level < end
              && Math.min(starts[level] - starts[first], starts[end] - starts[level + 1])
                  >= quarter;
          level += step) {
        best = cost(level, first, end) < cost(best, first, end) ? level : best;
      }
    }
    return best;
  }

  int width(int level) {
    return starts[level + 1] - starts[level];
  }

  double cost(int level, int first, int end) {
    return Cut.cost(starts[level] - starts[first], width(level), starts[end] - starts[level + 1]);
  }
}
