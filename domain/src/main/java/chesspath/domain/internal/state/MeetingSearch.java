package chesspath.domain.internal.state;

import chesspath.domain.internal.index.Graph;
import chesspath.domain.internal.memory.Account;

/** Breadth-first search of a {@link Graph} from both ends. One thread reuses it. */
final class MeetingSearch {
  private static final byte UNSEEN = 0;

  /** By state: the mark of the side that has met it. */
  private final byte[] marks;

  private final Side outward;
  private final Side inward;

  MeetingSearch(Graph forward, Graph backward, Account account) {
    account.charge(9L * forward.size());
    marks = new byte[forward.size()];
    outward = new Side(forward, (byte) 1);
    inward = new Side(backward, (byte) 2);
  }

  /** The fewest moves from a state to any of some others, or -1. */
  int moves(int start, int[] targets) {
    outward.add(start);
    for (int target : targets) {
      inward.add(target);
    }
    int moves = 0;
    boolean haveMet = false;
    for (; !haveMet && outward.frontier() > 0 && inward.frontier() > 0; moves++) {
      haveMet = (outward.frontier() <= inward.frontier() ? outward : inward).meetsOtherSide();
    }
    outward.clear();
    inward.clear();
    return haveMet ? moves : -1;
  }

  private final class Side {
    private final Graph graph;
    private final byte mark;
    private final int[] queue;
    private int expanded;
    private int queued;

    Side(Graph graph, byte mark) {
      this.graph = graph;
      this.mark = mark;
      queue = new int[graph.size()];
    }

    void add(int state) {
      marks[state] = mark;
      queue[queued++] = state;
    }

    int frontier() {
      return queued - expanded;
    }

    /** Goes one move farther, and stops at any state that the other side has met. */
    boolean meetsOtherSide() {
      for (int levelEnd = queued; expanded < levelEnd; expanded++) {
        int state = queue[expanded];
        for (int edge = graph.first[state], end = graph.first[state + 1]; edge < end; edge++) {
          int next = graph.targets[edge];
          if (marks[next] == UNSEEN) {
            add(next);
          } else if (marks[next] != mark) {
            return true;
          }
        }
      }
      return false;
    }

    void clear() {
      while (queued > 0) {
        marks[queue[--queued]] = UNSEEN;
      }
      expanded = 0;
    }
  }
}
