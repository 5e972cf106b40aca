package chesspath.domain.internal.index;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Orders a graph's vertices by how many shortest routes pass through each, in some random search
 * trees.
 */
final class Importance {
  private static final int TREES = 24;

  /**
   * Neighbours in a corridor have like figures, and in their exact order each would be a hub of all
   * that follow.
   */
  private static final double NOISE = 3;

  private Importance() {}

  static int[] order(Graph graph) {
    int size = graph.size();
    float[] routes =
        IntStream.range(0, TREES)
            .parallel()
            .mapToObj(seed -> routesInATree(graph, new SplittableRandom(seed)))
            .reduce(Importance::sum)
            .orElseThrow();
    SplittableRandom random = new SplittableRandom(1);
    long[] keys = new long[size];
    for (int vertex = 0; vertex < size; vertex++) {
      float weight =
          (float)
              ((routes[vertex] + graph.first[vertex + 1] - graph.first[vertex])
                  * (1 + NOISE * random.nextDouble()));
      keys[vertex] = (long) -Float.floatToIntBits(weight) << 32 | vertex;
    }
    Arrays.sort(keys);
    int[] order = new int[size];
    Arrays.setAll(order, place -> (int) keys[place]);
    return order;
  }

  private static float[] sum(float[] one, float[] other) {
    for (int i = 0; i < one.length; i++) {
      one[i] += other[i];
    }
    return one;
  }

  /** For each vertex, how many lie below it. Each component gets a tree. */
  private static float[] routesInATree(Graph graph, SplittableRandom random) {
    int size = graph.size();
    Ordering reached = new Ordering(size);
    int[] parents = new int[size];
    int root = random.nextInt(Math.max(1, size));
    for (int place = 0; place < size; place++) {
      for (; place == reached.size; root = (root + 1) % size) {
        reached.add(root);
        parents[place] = -1;
      }
      int before = reached.size;
      reached.addNeighbours(graph, place, place + 1);
      Arrays.fill(parents, before, reached.size, reached.vertices[place]);
    }
    float[] below = new float[size];
    for (int place = size - 1; place >= 0; place--) {
      int vertex = reached.vertices[place];
      if (parents[place] >= 0) {
        below[parents[place]] += below[vertex] + 1;
      } else {
        below[vertex] = 0;
      }
    }
    return below;
  }
}
