package chesspath.domain.internal.index;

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
  private final int[][] labels;

  /** More than any sum of two distances. */
  private final int far;

  @SuppressWarnings("ThreadLocalUsage") // Its size is that of this board.
  private final ThreadLocal<Start> starts;

  LineIndex(LineGraph graph, PrunedLabels built) {
    this.graph = graph;
    // Line 0 stands for none.
    labels = new int[built.labels.length + 1][];
    labels[0] = new int[0];
    System.arraycopy(built.labels, 0, labels, 1, built.labels.length);
    far = 2 * built.longest + 1;
    starts = ThreadLocal.withInitial(() -> new Start(labels.length));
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
      note(labels[graph.lines[ours + direction]], start.hubs, base);
    }
    int best = 0;
    for (int direction = 0; direction < graph.directions; direction++) {
      best = Math.max(best, best(labels[graph.lines[theirs + direction]], start.hubs));
    }
    return base - best < far ? base - best + 1 : -1;
  }

  private static void note(int[] label, int[] hubs, int base) {
    for (int i = 0; i < label.length; i += 2) {
      hubs[label[i]] = Math.max(hubs[label[i]], base - label[i + 1]);
    }
  }

  private static int best(int[] label, int[] hubs) {
    int best = 0;
    for (int i = 0; i < label.length; i += 2) {
      best = Math.max(best, hubs[label[i]] - label[i + 1]);
    }
    return best;
  }
}
