package chesspath.domain.internal.index;

/** Tells the moves between squares of one board without a search. Any number of threads may ask. */
public interface DistanceIndex {
  /** Whether the mover may stop on both packed squares, as {@link #moves} needs. */
  boolean knows(long from, long to);

  /** The fewest moves between two different squares, or -1. */
  long moves(long from, long to);
}
