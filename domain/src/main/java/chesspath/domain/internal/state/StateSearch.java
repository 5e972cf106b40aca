package chesspath.domain.internal.state;

import static java.util.Objects.requireNonNull;

import chesspath.domain.Refusal;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Distances;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.SquareList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search of a {@link StateSpace}. It costs the states that it meets, and their moves.
 */
public final class StateSearch {
  private static final int UNSEEN = 0;
  private static final int FORBIDDEN = Integer.MAX_VALUE;

  /** Its level, its parent and its place in the queue, and a share of its page. */
  private static final int BYTES_PER_STATE = 14;

  /** With fewer moves left than this, a search is over before a bound could gain anything. */
  private static final int FEWEST_BOUNDED_MOVES = 7;

  /**
   * While each search costs so many times the last, those that fail cost little beside the rest.
   */
  private static final int LEAST_GROWTH = 2;

  final StateSpace space;
  final StateNumbers numbers;
  private final @Nullable RouteCounter counter;
  private final Account account;
  private final StateSpace.Visitor discoverer = this::discover;

  /** By state: 1 more than the fewest moves to it. */
  private int[] levels = {};

  private int[] parents = {};

  /** The states that a route can come to, by rising level. */
  private int[] queue = {};

  private int queued;
  private int expanded;
  private final List<Integer> ends = new ArrayList<>();
  private long movesTried;
  private final long mostMoves;
  private final long mostPositions;
  private boolean leftOutAState;

  private StateSearch(
      StateSpace space,
      @Nullable RouteCounter counter,
      long mostMoves,
      long mostPositions,
      Account account) {
    this.mostMoves = mostMoves;
    this.mostPositions = mostPositions;
    this.space = space;
    this.counter = counter;
    this.account = account;
    numbers = new StateNumbers(space.bounds());
    int start = number(space.startStage(), space.startSquare());
    enqueue(start, 1, space.startsAtGoal());
    if (counter != null) {
      counter.start(start);
    }
    while (expanded < queued
        && movesTo(queue[expanded]) < mostMoves
        && (ends.isEmpty() || (counter != null && movesTo(queue[expanded]) < moves()))) {
      expandNext();
    }
  }

  /**
   * Searches until it has one shortest route, or no state left. Throws {@link Refusal} past a
   * limit.
   */
  public static StateSearch forOneRoute(StateSpace space, Account account) {
    return deepening(space, /* counts= */ false, account);
  }

  /** The same for routes of at most so many moves, and with another limit on positions. */
  public static StateSearch within(
      StateSpace space, long mostMoves, long mostPositions, Account account) {
    return new StateSearch(space, null, mostMoves, mostPositions, account);
  }

  /** The same until it has all of them, and their number. */
  public static StateSearch forAllRoutes(StateSpace space, Account account) {
    return deepening(space, /* counts= */ true, account);
  }

  /**
   * Allows the fewest moves that the goal could take, then one more, and so on. A queen that must
   * collect 16 stars in 16 moves can only land on stars, which leaves few states. The states of
   * shortest routes are met in the same order under any bound, so the path is the same too.
   */
  private static StateSearch deepening(StateSpace space, boolean counts, Account account) {
    int least = space.leastMovesLeft(space.startStage());
    long bound = least < FEWEST_BOUNDED_MOVES ? Long.MAX_VALUE : least;
    for (long triedBefore = 0; ; ) {
      Account own = account.part();
      StateSearch search =
          new StateSearch(
              space, counts ? new RouteCounter(own) : null, bound, space.mostPositions(), own);
      if (search.moves() >= 0 || (!search.leftOutAState && search.expanded == search.queued)) {
        return search;
      }
      own.close();
      bound = search.movesTried < LEAST_GROWTH * triedBefore ? Long.MAX_VALUE : bound + 1;
      triedBefore = search.movesTried;
    }
  }

  /**
   * Whether both kinds of search give the same {@link #path}. On a large board the first cuts more
   * rides short.
   */
  public boolean hasTheUsualPath() {
    return counter == null || numbers.isOfSmallBoard();
  }

  /** The number of shortest routes, after {@link #forAllRoutes}. */
  public BigInteger count() {
    return ends.stream().map(requireNonNull(counter)::get).reduce(BigInteger.ZERO, BigInteger::add);
  }

  private void expandNext() {
    int state = queue[expanded];
    space.forEachNext(numbers.stage(state), numbers.square(state), discoverer);
    expanded++;
    Limits.checkSearch(movesTried, Limits.MAX_MOVES_TRIED, "moves tried");
  }

  private boolean discover(int stage, long square) {
    movesTried++;
    int state = number(stage, square);
    int parent = queue[expanded];
    if (levels[state] == UNSEEN) {
      if (levels[parent] + space.leastMovesLeft(stage) > mostMoves) {
        leftOutAState = true;
        return false;
      }
      StateSpace.Status status = space.status(stage, square);
      parents[state] = parent;
      if (status == StateSpace.Status.FORBIDDEN) {
        levels[state] = FORBIDDEN;
      } else {
        enqueue(state, levels[parent] + 1, status == StateSpace.Status.GOAL);
      }
    }
    if (counter != null && levels[state] == levels[parent] + 1) {
      movesTried += counter.add(parent, state);
    }
    return levels[state] < levels[parent]
        || (levels[state] == levels[parent] && counter == null && !numbers.isOfSmallBoard());
  }

  private void enqueue(int state, int level, boolean isGoal) {
    levels[state] = level;
    queue[queued++] = state;
    if (isGoal) {
      ends.add(state);
    }
    Limits.checkSearch(queued, mostPositions, "positions");
  }

  int number(int stage, long square) {
    int state = numbers.of(stage, square);
    if (state >= levels.length) {
      Limits.checkSearch(state / 2, Limits.MAX_POSITIONS, "positions");
      int room = Math.max(64, 2 * Integer.highestOneBit(state));
      account.chargeSmall((long) BYTES_PER_STATE * (room - levels.length));
      levels = Arrays.copyOf(levels, room);
      parents = Arrays.copyOf(parents, room);
      queue = Arrays.copyOf(queue, room);
      if (counter != null) {
        counter.makeRoom(room);
      }
    }
    return state;
  }

  /** The fewest moves, or -1. */
  public int moves() {
    return ends.isEmpty() ? -1 : movesTo(ends.get(0));
  }

  /**
   * The fewest moves to a state; -1 if it was not met, and more than any route has if it is
   * forbidden.
   */
  int movesTo(int state) {
    return levels[state] - 1;
  }

  /** One shortest route, the same each time. There must be one. */
  public SquareList path() {
    long[] squares = new long[moves() + 1];
    for (int move = moves(), state = ends.get(0); move >= 0; move--, state = parents[state]) {
      squares[move] = numbers.square(state);
    }
    return new SquareList(squares);
  }

  /** Visits the square of each state that a move came to, forbidden or not, and the start. */
  public void forEachMet(Distances.Visitor visitor) {
    for (int state = 0; state < levels.length; state++) {
      if (levels[state] != UNSEEN) {
        visitor.visit(
            numbers.square(state),
            levels[state] == FORBIDDEN ? levels[parents[state]] : movesTo(state));
      }
    }
  }

  public long movesTried() {
    return movesTried;
  }

  /** The states in which the routes that were found end. */
  List<Integer> ends() {
    return ends;
  }

  /** The states whose moves were tried, by rising level. */
  int[] expandedStates() {
    return Arrays.copyOf(queue, expanded);
  }

  int start() {
    return queue[0];
  }
}
