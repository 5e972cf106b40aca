package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import java.util.Arrays;

/**
 * Pruned landmark labels (Akiba, Iwata and Yoshida, 2013) of a graph whose edges go both ways. Each
 * vertex in turn is searched from, and becomes a hub of those vertices to which the earlier hubs
 * know no route as short.
 */
final class PrunedLabels {
  private static final int FAR = 1 << 29;
  private static final int[] NONE = {};

  /** By vertex: a hub, the distance to it, the next hub and so on. */
  final int[][] labels;

  /** By vertex, how much of its array the label fills. */
  final int[] lengths;

  /** The greatest distance in any label. */
  int longest;

  private final Graph graph;
  private final int[] order;
  private final Account account;

  private final int[] queue;

  /**
   * By vertex, 1 more than the last hub whose search has met it. Once it is a hub, no search need
   * meet it again.
   */
  private final int[] metBy;

  /** By hub, its distance from the one that is searched from. */
  private final int[] fromRoot;

  private int hubs;
  private long work;

  /**
   * @param order all vertices, the most important first. A hub is known by its place in this.
   */
  PrunedLabels(Graph graph, int[] order, Account account) {
    this.order = order;
    this.graph = graph;
    this.account = account;
    account.charge(40L * graph.size());
    labels = new int[graph.size()][];
    Arrays.fill(labels, NONE);
    lengths = new int[graph.size()];
    queue = new int[graph.size() + 1];
    metBy = new int[graph.size()];
    fromRoot = new int[graph.size()];
    Arrays.fill(fromRoot, FAR);
  }

  /** Goes on until it has looked at so many edges and hubs in all, and tells whether it is done. */
  boolean advanceTo(double mostWork) {
    while (hubs < graph.size() && work < mostWork) {
      searchFrom(hubs++);
    }

    return hubs == graph.size();
  }

  private void searchFrom(int hub) {
    int root = order[hub];
    int[] own = labels[root];
    int ownLength = lengths[root];
    for (int i = 0; i < ownLength; i += 2) {
      fromRoot[own[i]] = own[i + 1];
    }
    queue[0] = root;
    metBy[root] = Integer.MAX_VALUE;
    for (int head = 0, tail = 1, distance = 0; head < tail; distance++) {
      longest = Math.max(longest, distance);
      for (int end = tail; head < end; head++) {
        if (!isKnown(queue[head], distance)) {
          add(queue[head], hub, distance);
          tail = spread(queue[head], hub, tail);
        }
      }
    }
    for (int i = 0; i < ownLength; i += 2) {
      fromRoot[own[i]] = FAR;
    }
  }

  /** The latest hubs are the nearest, and the likeliest to lie between. */
  private boolean isKnown(int vertex, int distance) {
    int[] label = labels[vertex];
    int at = lengths[vertex] - 2;
    while (at >= 0 && fromRoot[label[at]] + label[at + 1] > distance) {
      at -= 2;
    }
    work += (lengths[vertex] - at) / 2;
    return at >= 0;
  }

  private void add(int vertex, int hub, int distance) {
    int length = lengths[vertex];
    if (length == labels[vertex].length) {
      account.chargeSmall(4L * (length + 32));
      labels[vertex] = Arrays.copyOf(labels[vertex], 2 * length + 32);
    }
    labels[vertex][length] = hub;
    labels[vertex][length + 1] = distance;
    lengths[vertex] = length + 2;
  }

  private int spread(int vertex, int hub, int oldTail) {
    int tail = oldTail;
    for (int edge = graph.first[vertex], end = graph.first[vertex + 1]; edge < end; edge++) {
      int next = graph.targets[edge];
      if (metBy[next] <= hub) {
        metBy[next] = hub + 1;
        queue[tail++] = next;
      }
    }
    work += graph.first[vertex + 1] - graph.first[vertex];
    return tail;
  }
}
