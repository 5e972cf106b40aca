package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;

/** Vertices from 0, with their edges in one array. Immutable. */
public final class Graph {
  /** The edges of vertex v are those from {@code first[v]} up to {@code first[v + 1]}. */
  public final int[] first;

  public final int[] targets;

  public Graph(int[] first, int[] targets) {
    this.first = first;
    this.targets = targets;
  }

  public int size() {
    return first.length - 1;
  }

  int edges() {
    return first[size()];
  }

  /** The graph with each edge turned round. */
  public Graph reversed(Account account) {
    account.charge(4L * (first.length + edges()));
    int[] starts = new int[first.length];
    for (int edge = 0; edge < edges(); edge++) {
      starts[targets[edge]]++;
    }
    // Each vertex's places are filled from their end, which leaves their start.
    for (int vertex = 1; vertex < starts.length; vertex++) {
      starts[vertex] += starts[vertex - 1];
    }
    int[] sources = new int[edges()];
    for (int vertex = 0; vertex < size(); vertex++) {
      for (int edge = first[vertex]; edge < first[vertex + 1]; edge++) {
        sources[--starts[targets[edge]]] = vertex;
      }
    }
    return new Graph(starts, sources);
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
