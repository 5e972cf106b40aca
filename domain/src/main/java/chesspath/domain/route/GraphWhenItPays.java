package chesspath.domain.route;

import chesspath.domain.PackedSquare;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.state.StateGraph;
import chesspath.domain.internal.state.StateSearch;
import org.jspecify.annotations.Nullable;

/**
 * The fewest moves of a piece that no solver knows. It searches until that has cost as much as
 * making a {@link StateGraph} does, and from then on asks the graph. Work is counted in moves
 * tried.
 */
final class GraphWhenItPays {
  private static final int WORK_A_SQUARE = 8;

  private final Mover mover;
  private final Account account;
  private long work;
  private long nextTry;
  private volatile @Nullable StateGraph graph;

  GraphWhenItPays(Mover mover, Account account) {
    this.mover = mover;
    this.account = account;
    nextTry = (long) WORK_A_SQUARE * mover.board().width() * mover.board().height();
  }

  /** A pawn's first form depends on its start, so one graph would not serve all starts. */
  static boolean suits(Mover mover, Square from, Goal goal) {
    Terrain terrain = mover.generator.terrain();
    return goal.isPlain()
        && !mover.piece().isPawn()
        && terrain.bounds().hasAtMost(StateGraph.MOST_STATES)
        && terrain.canStop(PackedSquare.of(from))
        && terrain.canStop(PackedSquare.of(goal.target().orElseThrow()));
  }

  /** The fewest moves, or -1, for a query that it {@link #suits}. */
  int moves(Square from, Square to, Account scratch) {
    StateGraph known = graph;
    if (known != null && !from.equals(to)) {
      return known.moves(PackedSquare.of(from), PackedSquare.of(to), account);
    }
    StateSearch search =
        StateSearch.forOneRoute(new RouteSpace(mover, from, Goal.reach(to), scratch), scratch);
    record(search.movesTried(), from);
    return search.moves();
  }

  /** The graph's size is not known before, so each try may take twice the work of the last. */
  private synchronized void record(long movesTried, Square anyStart) {
    work += movesTried;
    if (graph == null && work >= nextTry) {
      Account room = account.cache();
      nextTry = work < StateGraph.MOST_MOVES ? 2 * work : Long.MAX_VALUE;
      try {
        graph =
            StateGraph.of(new RouteSpace(mover, anyStart, Goal.EMPTY, room), work, room)
                .orElse(null);
      } catch (Shortage | Refusal tooLarge) {
        nextTry = Long.MAX_VALUE;
      }
      if (graph == null) {
        room.close();
      }
    }
  }
}
