package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import java.util.Arrays;

/**
 * A rider's distances: one more than the least sum over the hubs that the lines through its two
 * squares share. Immutable.
 */
final class LineIndex implements DistanceIndex {
  /**
   * One thread's distances from the start to each hub, as {@code base} less the distance. A new
   * base makes all of them too long.
   */
  private static final class Start {
    final int[] hubs;
    int base;

    Start(int lines) {
      hubs = new int[lines];
    }
  }

  private final LineGraph graph;
  private final PackedLabels labels;

  /** More than any sum of two distances. */
  private final int far;

  @SuppressWarnings("ThreadLocalUsage") // Its size is that of this board.
  private final ThreadLocal<Start> starts;

  LineIndex(LineGraph graph, PrunedLabels built, Account account) {
    this.graph = graph;
    labels = new PackedLabels(built, account);
    far = 2 * built.longest + 1;
    starts = ThreadLocal.withInitial(() -> new Start(labels.lines()));
  }

  @Override
  public boolean knows(long from, long to) {
    return graph.squares.vertex(from) >= 0 && graph.squares.vertex(to) >= 0;
  }

  @Override
  public long moves(long from, long to) {
    Start start = starts.get();
    if (start.base > Integer.MAX_VALUE - far) {
      Arrays.fill(start.hubs, 0);
      start.base = 0;
    }
    int base = start.base += far;
    int ours = graph.squares.vertex(from) * graph.directions;
    int theirs = graph.squares.vertex(to) * graph.directions;
    for (int direction = 0; direction < graph.directions; direction++) {
      labels.note(graph.lines[ours + direction], start.hubs, base);
    }
    int best = 0;
    for (int direction = 0; direction < graph.directions; direction++) {
      best = Math.max(best, labels.best(graph.lines[theirs + direction], start.hubs));
    }
    return base - best < far ? base - best + 1 : -1;
  }
}
