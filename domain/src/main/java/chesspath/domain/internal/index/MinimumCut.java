package chesspath.domain.internal.index;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fewest vertices that part the first quarter of a breadth-first order from the last, by Ford
 * and Fulkerson's augmenting paths. It finds the doors that a level of the order runs past.
 *
 * <p>Each vertex has an entry and an exit, with room for one path between them.
 */
final class MinimumCut {
  private static final int NO_PATH = -1;
  private static final int SOURCE = -2;

  private final Graph graph;

  /** The vertices' ranks by distance to a sink, which guides the search; 0 where there is none. */
  private final int[] toSink;

  /** For each vertex, the one before it on its path. */
  private final int[] before;

  private final boolean[] entered;
  private final boolean[] exited;

  /** The entries that the latest search has marked, and the complements of its exits. */
  private final int[] marked;

  private int markedCount;

  // The depth-first search: each exit on it, the entry that led there, and how many edges it has
  // tried.
  private final int[] exits;
  private final int[] entries;
  private final int[] tried;

  private MinimumCut(Graph graph, Ordering order) {
    this.graph = graph;
    int size = graph.size();
    Ordering fromSinks = new Ordering(size);
    for (int place = size - size / 4; place < size; place++) {
      fromSinks.add(order.vertices[place]);
    }
    fromSinks.addAllReached(graph, 0);
    toSink = fromSinks.ranks;
    before = new int[size];
    Arrays.fill(before, NO_PATH);
    entered = new boolean[size];
    exited = new boolean[size];
    marked = new int[2 * size];
    exits = new int[size];
    entries = new int[size];
    tried = new int[size];
  }

  /** The cut, or null if it has as many vertices as the limit. */
  static @Nullable Cut below(int limit, Graph graph, Ordering order) {
    MinimumCut flow = new MinimumCut(graph, order);
    int sources = graph.size() / 4;
    for (int i = 0; i < sources; i++) {
      flow.entered[order.vertices[i]] = true;
    }
    int paths = 0;
    for (int i = sources - 1; i >= 0 && paths < limit; i--) {
      flow.markedCount = 0;
      if (flow.addPathFrom(order.vertices[i])) {
        paths++;
        flow.unmark();
      }
    }
    return paths < limit ? flow.cut() : null;
  }

  /** What a failed search has marked can never reach a sink, but what this one has marked may. */
  private void unmark() {
    for (int i = 0; i < markedCount; i++) {
      int mark = marked[i];
      (mark < 0 ? exited : entered)[mark < 0 ? ~mark : mark] = false;
    }
  }

  private boolean addPathFrom(int source) {
    for (int depth = enter(source, 0) ? 0 : -1; depth >= 0; ) {
      if (toSink[exits[depth]] > 0 && toSink[exits[depth]] <= graph.size() / 4) {
        before[source] = SOURCE;
        for (int i = 1; i <= depth; i++) {
          before[entries[i]] = entries[i] == exits[i - 1] ? NO_PATH : exits[i - 1];
        }
        return true;
      }
      depth += advance(depth) ? 1 : -1;
    }
    return false;
  }

  /**
   * Tries the edges toward the sinks, then all edges, then going back along the vertex's own path.
   */
  private boolean advance(int depth) {
    int vertex = exits[depth];
    int first = graph.first[vertex];
    int degree = graph.first[vertex + 1] - first;
    for (int turn = tried[depth]; turn <= 2 * degree; turn++) {
      int next =
          turn == 2 * degree
              ? vertex
              : graph.targets[first + (turn < degree ? turn : turn - degree)];
      if (!entered[next]
          && (turn >= degree || toSink[next] < toSink[vertex])
          && enter(next, depth + 1)) {
        tried[depth] = turn + 1;
        return true;
      }
    }
    return false;
  }

  /** An entry leads to its own exit or, if a path takes that way, back along that path. */
  private boolean enter(int vertex, int depth) {
    if (!entered[vertex]) {
      entered[vertex] = true;
      marked[markedCount++] = vertex;
    }
    int exit = before[vertex] == NO_PATH ? vertex : before[vertex];
    if (exit == SOURCE || exited[exit]) {
      return false;
    }
    exited[exit] = true;
    marked[markedCount++] = ~exit;
    exits[depth] = exit;
    entries[depth] = vertex;
    tried[depth] = 0;
    return true;
  }

  /** The left side is all that the sources still reach, and the hubs are where they get stuck. */
  private Cut cut() {
    Ordering sides = new Ordering(graph.size());
    addAll(exited, sides);
    int left = sides.size;
    addAll(entered, sides);
    int hubs = sides.size - left;
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      sides.add(vertex);
    }
    return new Cut(sides, left, hubs);
  }

  private static void addAll(boolean[] marks, Ordering order) {
    for (int vertex = 0; vertex < marks.length; vertex++) {
      if (marks[vertex]) {
        order.add(vertex);
      }
    }
  }
}
