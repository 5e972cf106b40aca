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
  private final Levels levels;

  /** 1 more than the distance to a sink, which guides the search; 0 where there is none. */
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

  private MinimumCut(Graph graph, Levels levels) {
    this.graph = graph;
    this.levels = levels;
    int size = graph.size();
    toSink = new Levels(graph, Arrays.copyOfRange(levels.order, size - size / 4, size)).level;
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
  static @Nullable Cut below(int limit, Graph graph, Levels levels) {
    MinimumCut flow = new MinimumCut(graph, levels);
    int sources = graph.size() / 4;
    for (int i = 0; i < sources; i++) {
      flow.entered[levels.order[i]] = true;
    }
    int paths = 0;
    for (int i = sources - 1; i >= 0 && paths < limit; i--) {
      flow.markedCount = 0;
      if (flow.addPathFrom(levels.order[i])) {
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
      if (toSink[exits[depth]] == 1) {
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

  private Cut cut() {
    int[][] parts = new int[3][graph.size()];
    int[] sizes = new int[3];
    for (int vertex : levels.order) {
      int part = exited[vertex] ? 0 : entered[vertex] ? 1 : 2;
      parts[part][sizes[part]++] = vertex;
    }
    return new Cut(
        Arrays.copyOf(parts[0], sizes[0]),
        Arrays.copyOf(parts[1], sizes[1]),
        Arrays.copyOf(parts[2], sizes[2]));
  }
}
