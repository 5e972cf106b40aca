package chesspath.domain.internal.state;

import chesspath.domain.Box;

/**
 * The positions that a route can come to, and the moves between them. A state is a packed square
 * and a stage, which is a number for all else that tells positions apart, such as the stars that
 * are left.
 */
public interface StateSpace {
  /** What a state is to a route that lands there. */
  enum Status {
    FORBIDDEN,
    ON_THE_WAY,
    GOAL
  }

  /** Hears of the states that one move leads to. */
  interface Visitor {
    /**
     * Returns true if the moves from this state are tried as early as those being visited. A ride
     * over its square then finds nothing new, and may be cut short.
     */
    boolean visit(int stage, long square);
  }

  /** Holds all squares. */
  Box bounds();

  /** A search that meets more is refused. */
  long mostPositions();

  int startStage();

  long startSquare();

  /** Whether the goal is met before any move. The start need not be a square to land on. */
  boolean startsAtGoal();

  /**
   * Visits the states after one move, forbidden ones too. A square has one stage, but may come
   * twice.
   */
  void forEachNext(int stage, long square, Visitor visitor);

  Status status(int stage, long square);

  /** No route from a stage meets the goal in fewer moves. One move lowers it by 1 at most. */
  default int leastMovesLeft(int stage) {
    return 0;
  }
}
