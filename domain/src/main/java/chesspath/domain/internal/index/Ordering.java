package chesspath.domain.internal.index;

/** All of a graph's vertices in some order, or as many as have been added. */
final class Ordering {
  final int[] vertices;

  /** By vertex, 1 more than its place; 0 if it has not been added. */
  final int[] ranks;

  int size;

  Ordering(int capacity) {
    vertices = new int[capacity];
    ranks = new int[capacity];
  }

  static Ordering of(int[] vertices) {
    Ordering ordering = new Ordering(vertices.length);
    for (int vertex : vertices) {
      ordering.add(vertex);
    }
    return ordering;
  }

  /** Puts a vertex last, unless it is there already. */
  void add(int vertex) {
    if (ranks[vertex] == 0) {
      vertices[size++] = vertex;
      ranks[vertex] = size;
    }
  }

  /** Adds the neighbours of the vertices in some places: one level of a breadth-first search. */
  void addNeighbours(Graph graph, int first, int end) {
    for (int place = first; place < end; place++) {
      int vertex = vertices[place];
      for (int edge = graph.first[vertex], last = graph.first[vertex + 1]; edge < last; edge++) {
        add(graph.targets[edge]);
      }
    }
  }

  /** Adds all that can be reached from the vertices from a place on, nearest first. */
  void addAllReached(Graph graph, int first) {
    for (int start = first, end = size; start < end; start = end, end = size) {
      addNeighbours(graph, start, end);
    }
  }
}
