package chesspath.domain.internal.formula;

/** The exact moves between two packed squares of one open board, or -1. */
public interface Formula {
  long moves(long from, long to);
}
