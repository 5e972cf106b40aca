package chesspath.domain.internal.index;

/** Vertices from 0, with their edges in one array. Immutable. */
final class Graph {
  /** The edges of vertex v are those from {@code first[v]} up to {@code first[v + 1]}. */
  final int[] first;

  final int[] targets;

  Graph(int[] first, int[] targets) {
    this.first = first;
    this.targets = targets;
  }

  int size() {
    return first.length - 1;
  }

  int edges() {
    return first[size()];
  }

  /** The graph among the vertices in some places of an order, numbered in that order. */
  Graph among(Ordering order, int firstPlace, int endPlace) {
    int size = endPlace - firstPlace;
    int edges = 0;
    for (int place = firstPlace; place < endPlace; place++) {
      edges += first[order.vertices[place] + 1] - first[order.vertices[place]];
    }
    int[] newFirst = new int[size + 1];
    int[] newTargets = new int[edges + 1];
    int count = 0;
    for (int i = 0; i < size; i++) {
      int vertex = order.vertices[firstPlace + i];
      for (int edge = first[vertex], end = first[vertex + 1]; edge < end; edge++) {
        int target = order.ranks[targets[edge]] - 1 - firstPlace;
        newTargets[count] = target;
        count += (~target & (target - size)) >>> 31;
      }
      newFirst[i + 1] = count;
    }
    return new Graph(newFirst, newTargets);
  }
}
