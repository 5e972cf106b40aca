package chesspath.domain.internal.solver;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Refusal;
import chesspath.domain.internal.formula.Formula;
import chesspath.domain.internal.rules.MoveGenerator;
import java.util.LinkedHashSet;
import java.util.Set;

/** Finds every way to go on along a shortest route, which is what it takes to list them all. */
public final class NextSquares {
  private NextSquares() {}

  /**
   * The squares, in a fixed order, with which a route of so many moves can start. No route is
   * shorter.
   */
  public static long[] of(MoveGenerator generator, Formula solver, long from, long to, long moves) {
    if (moves == 1) {
      return new long[] {to};
    }
    Box bounds = generator.terrain().bounds();
    if (Math.min(generator.reach(), Math.max(bounds.width(), bounds.height()))
        > Board.MAX_WALLED_SIDE) {
      if (moves > 2 || !RiderSolver.findsAll(generator.forward())) {
        throw new Refusal("the routes may be endless, or past the limit of what can be listed");
      }
      return new RiderSolver(generator, null)
          .turns(from, to, Integer.MAX_VALUE).stream().mapToLong(turn -> turn).toArray();
    }
    Set<Long> found = new LinkedHashSet<>();
    generator.forEachFrom(
        from,
        next -> {
          if (next != to
              && generator.terrain().canStop(next)
              && solver.moves(next, to) == moves - 1) {
            found.add(next);
          }
        });
    long[] squares = new long[found.size()];
    int place = 0;
    for (long square : found) {
      squares[place++] = square;
    }
    return squares;
  }
}
