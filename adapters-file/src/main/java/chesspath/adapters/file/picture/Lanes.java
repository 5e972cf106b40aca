package chesspath.adapters.file.picture;

import static java.util.Objects.requireNonNull;

import chesspath.domain.Square;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Keeps apart the arrows of moves that go over the same stretch of a line, as when a rook doubles
 * back.
 */
final class Lanes {
  /**
   * A move as a stretch of its line. Its direction is the shortest step along it that goes right,
   * or else up.
   */
  private record Stretch(int dx, int dy, long line, long start, long end) {
    static Stretch of(Square from, Square to) {
      int dx = to.x() - from.x();
      int dy = to.y() - from.y();
      int divisor =
          Math.max(1, BigInteger.valueOf(dx).gcd(BigInteger.valueOf(dy)).intValue())
              * (dx < 0 || (dx == 0 && dy < 0) ? -1 : 1);
      long x = dx / divisor;
      long y = dy / divisor;
      long one = x * from.x() + y * from.y();
      long other = x * to.x() + y * to.y();
      return new Stretch(
          (int) x,
          (int) y,
          x * from.y() - y * from.x(),
          Math.min(one, other),
          Math.max(one, other));
    }

    boolean overlaps(Stretch other) {
      return dx == other.dx
          && dy == other.dy
          && line == other.line
          && start < other.end
          && other.start < end;
    }
  }

  /** How far a move's arrow lies beside its line, in squares to the right and up. */
  record Shift(double x, double y) {}

  private static final double APART = 0.26;
  private static final double WIDEST = 0.6;

  /** On a longer route nobody tells the arrows apart. */
  private static final int MOST_MOVES = 1000;

  private Lanes() {}

  /** One for each move. */
  static List<Shift> of(List<Square> path) {
    int moves = Math.max(0, path.size() - 1);
    if (moves > MOST_MOVES) {
      return Collections.nCopies(moves, new Shift(0, 0));
    }
    List<Stretch> stretches =
        IntStream.range(0, moves).mapToObj(i -> Stretch.of(path.get(i), path.get(i + 1))).toList();
    int[] lanes = new int[moves];
    for (int i = 0; i < moves; i++) {
      BitSet taken = new BitSet();
      for (int earlier = 0; earlier < i; earlier++) {
        if (stretches.get(i).overlaps(stretches.get(earlier))) {
          taken.set(lanes[earlier]);
        }
      }
      lanes[i] = taken.nextClearBit(0);
    }
    // All moves on one line count their lanes from the same side.
    Map<List<Long>, Integer> lastLanes = new HashMap<>();
    IntStream.range(0, moves)
        .forEach(i -> lastLanes.merge(lineOf(stretches.get(i)), lanes[i], Math::max));
    return IntStream.range(0, moves)
        .mapToObj(
            i -> {
              Stretch own = stretches.get(i);
              int last = requireNonNull(lastLanes.get(lineOf(own)));
              double aside =
                  last == 0
                      ? 0
                      : (lanes[i] - last / 2.0)
                          * Math.min(APART, WIDEST / last)
                          / Math.hypot(own.dx, own.dy);
              return new Shift(-own.dy * aside, own.dx * aside);
            })
        .toList();
  }

  private static List<Long> lineOf(Stretch stretch) {
    return List.of((long) stretch.dx, (long) stretch.dy, stretch.line);
  }
}
