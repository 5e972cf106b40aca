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

  /** The graph among some vertices, each numbered by its place in the array. */
  Graph among(int[] vertices) {
    int[] place = new int[size()];
    int edges = 0;
    for (int i = 0; i < vertices.length; i++) {
      place[vertices[i]] = i + 1;
      edges += first[vertices[i] + 1] - first[vertices[i]];
    }
    int[] newFirst = new int[vertices.length + 1];
    int[] newTargets = new int[edges + 1];
    int count = 0;
    for (int i = 0; i < vertices.length; i++) {
      for (int edge = first[vertices[i]], end = first[vertices[i] + 1]; edge < end; edge++) {
        int target = place[targets[edge]] - 1;
        newTargets[count] = target;
        count += ~target >>> 31;
      }
      newFirst[i + 1] = count;
    }
    return new Graph(newFirst, newTargets);
  }
}
