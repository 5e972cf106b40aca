package chesspath.domain.internal.state;

import chesspath.domain.Box;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.index.Graph;
import chesspath.domain.internal.memory.Account;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * All moves of a {@link StateSpace} in arrays, both ways. Making it costs about one search of every
 * state. After that a query generates no move, and is searched from both ends. Thread-safe.
 */
public final class StateGraph {
  /** No search of so few states is past a limit, so the graph answers only what a search would. */
  public static final int MOST_STATES = 1 << 22;

  public static final int MOST_MOVES = 1 << 25;

  private final int width;
  private final int area;
  private final Graph forward;
  private final Graph backward;
  private final Deque<MeetingSearch> idle = new ConcurrentLinkedDeque<>();

  private StateGraph(Box board, Graph forward, Account account) {
    width = (int) board.width();
    area = width * (int) board.height();
    this.forward = forward;
    backward = forward.reversed(account);
  }

  /**
   * Empty if the space has more states and moves than it may take.
   *
   * @param space on a finite board, whose routes start in stage 0 on any square
   */
  public static Optional<StateGraph> of(StateSpace space, long mostWork, Account account) {
    int width = (int) space.bounds().width();
    int area = width * (int) space.bounds().height();
    GraphBuilder edges = new GraphBuilder(account);
    int[] stages = {1};
    StateSpace.Visitor adder =
        (stage, square) -> {
          stages[0] = Math.max(stages[0], stage + 1);
          edges.add(stage * area + place(square, width));
          return false;
        };
    for (int state = 0; state < stages[0] * area; state++) {
      long square = PackedSquare.of(state % area % width, state % area / width);
      if (space.status(state / area, square) != StateSpace.Status.FORBIDDEN) {
        space.forEachNext(state / area, square, adder);
      }
      edges.endState();
      if ((long) stages[0] * area > MOST_STATES
          || state + edges.size() > Math.min(mostWork, MOST_MOVES)) {
        return Optional.empty();
      }
    }
    return Optional.of(new StateGraph(space.bounds(), edges.build(), account));
  }

  private static int place(long square, int width) {
    return PackedSquare.y(square) * width + PackedSquare.x(square);
  }

  /**
   * The fewest moves between two different squares on which a route may stop, or -1.
   *
   * @param account for the arrays of a search, which are kept for the next one
   */
  public int moves(long from, long to, Account account) {
    MeetingSearch kept = idle.poll();
    MeetingSearch search = kept != null ? kept : new MeetingSearch(forward, backward, account);
    int[] targets = new int[forward.size() / area];
    Arrays.setAll(targets, stage -> stage * area + place(to, width));
    int moves = search.moves(place(from, width), targets);
    idle.push(search);
    return moves;
  }
}
