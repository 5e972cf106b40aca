package chesspath.domain.route;

import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.solver.NextSquares;
import chesspath.domain.internal.solver.PathRoom;
import chesspath.domain.internal.solver.Solver;
import chesspath.domain.internal.state.RouteTree;
import chesspath.domain.internal.tiles.Counted;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A route that leaves the board as it is, cut at its via squares. Each leg is a plain query: their
 * moves add up, and their counts multiply.
 */
final class ViaRoutes implements Routes {
  private final Mover mover;

  /** The start, the via squares and the target, packed; none twice in a row. */
  private final SquareList stops;

  ViaRoutes(Mover mover, Square from, Goal goal) {
    this.mover = mover;

    List<Square> via = goal.via();
    List<Square> all = new ArrayList<>(via.size() + 2);
    all.add(from);
    all.addAll(via);
    all.add(goal.target().orElseThrow());
    stops = SquareList.withoutRepeats(all);
  }

  @Override
  public Answer solve(Set<Detail> wanted, long longestPath) {
    if (stops.size() == 2) {
      return solveLeg(0, wanted, longestPath);
    }
    long[] arrivals = arrivals();
    if (arrivals.length == 0) {
      return new Answer.Unreachable();
    }
    long moves = arrivals[stops.size() - 1];
    Square end = stops.get(stops.size() - 1);
    if (wanted.isEmpty()) {
      return Routes.withoutDetails(moves, end);
    }
    Set<Detail> details = new HashSet<>(wanted);
    if (moves > longestPath) {
      details.remove(Detail.PATH);
    }
    Limits.checkPath(details.contains(Detail.PATH) ? moves : 0);
    long[] path = new long[details.contains(Detail.PATH) ? (int) moves + 1 : 0];
    Arrays.fill(path, stops.packed(0));
    BigInteger[] counts = new BigInteger[stops.size() - 1];
    for (int leg = 0; leg < counts.length; leg++) {
      Answer.Solved part = (Answer.Solved) solveLeg(leg, details, moves);
      for (int move = 1; move < part.path().size(); move++) {
        path[(int) arrivals[leg] + move] = PackedSquare.of(part.path().get(move));
      }
      counts[leg] = part.pathCount().orElse(BigInteger.ONE);
    }
    return new Answer.Solved(
        moves,
        new SquareList(path),
        details.contains(Detail.COUNT)
            ? Optional.of(product(counts, 0, counts.length))
            : Optional.empty(),
        end);
  }

  /** Multiplies by halves, since one factor at a time takes quadratic time. */
  private static BigInteger product(BigInteger[] factors, int first, int end) {
    int middle = (first + end) / 2;
    return end - first > 1
        ? product(factors, first, middle).multiply(product(factors, middle, end))
        : end > first ? factors[first] : BigInteger.ONE;
  }

  /** The moves up to each stop; empty if there is no route. */
  private long[] arrivals() {
    long[] arrivals = new long[stops.size()];
    for (int stop = 1; stop < stops.size(); stop++) {
      boolean mayLand =
          stop == stops.size() - 1 || mover.generator.terrain().canStop(stops.packed(stop));
      long moves = mayLand ? mover.moves(stops.packed(stop - 1), stops.packed(stop)) : -1;
      if (moves < 0) {
        return new long[0];
      }
      arrivals[stop] = arrivals[stop - 1] + moves;
    }
    return arrivals;
  }

  private Answer solveLeg(int leg, Set<Detail> details, long longestPath) {
    long from = stops.packed(leg);
    long to = stops.packed(leg + 1);
    if (details.isEmpty()) {
      return Routes.withoutDetails(mover.moves(from, to), PackedSquare.unpack(to));
    }
    return mover.ledger.run(
        scratch ->
            mover.solver.use(
                solver -> detailed(solver, from, to, details, new PathRoom(longestPath, scratch))));
  }

  private static Answer detailed(
      Solver solver, long from, long to, Set<Detail> details, PathRoom room) {
    if (!details.contains(Detail.PATH)) {
      Counted counted = solver.movesAndCount(from, to, room.scratch());
      return counted.moves() < 0
          ? new Answer.Unreachable()
          : new Answer.Solved(
              counted.moves(), List.of(), Optional.of(counted.paths()), PackedSquare.unpack(to));
    }
    List<Square> path = List.of();
    long moves;
    try {
      path = solver.path(from, to, room);
      moves = path.size() - 1L;
    } catch (PathRoom.Unwanted tooLong) {
      moves = tooLong.moves;
    }
    if (moves < 0) {
      return new Answer.Unreachable();
    }
    return new Answer.Solved(
        moves,
        path,
        details.contains(Detail.COUNT)
            ? Optional.of(solver.count(from, to, moves, room.scratch()))
            : Optional.empty(),
        PackedSquare.unpack(to));
  }

  @Override
  public Optional<RouteTree> tree() {
    long[] arrivals = arrivals();
    if (arrivals.length == 0) {
      return Optional.empty();
    }
    RouteTree.Branches branches =
        (square, movesMade) -> {
          int found = Arrays.binarySearch(arrivals, movesMade + 1L);
          int stop = found < 0 ? -found - 1 : found;
          return NextSquares.of(
              mover.generator,
              mover::moves,
              square,
              stops.packed(stop),
              arrivals[stop] - movesMade);
        };
    return Optional.of(
        new RouteTree(arrivals[stops.size() - 1], stops.packed(0), branches, square -> square));
  }
}
