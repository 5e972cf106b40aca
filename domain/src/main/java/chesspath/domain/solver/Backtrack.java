package chesspath.domain.solver;

import chesspath.domain.Board;
import chesspath.domain.Packed;
import chesspath.domain.SquareList;
import chesspath.domain.geometry.Vector;
import chesspath.domain.rules.Box;
import chesspath.domain.rules.Limits;
import chesspath.domain.rules.MoveGenerator;
import java.math.BigInteger;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Walks back from the target through levels: the moves from the start to each square, exact on
 * every shortest path and elsewhere -1 or not too low. A square one level down that has a move to a
 * square of a shortest path is on one too, so what is found does not depend on the other levels.
 */
final class Backtrack {
  private Backtrack() {}

  /** The path that, seen from the target, repeats a move while it can, else takes the first. */
  static SquareList path(MoveGenerator generator, LongUnaryOperator levels, long to) {
    long moves = levels.applyAsLong(to);
    Limits.checkPath(moves);
    long[] squares = new long[(int) moves + 1];
    for (int level = (int) moves; level >= 0; level--) {
      int wanted = level;
      LongPredicate fits = before -> levels.applyAsLong(before) == wanted;
      squares[level] =
          level == moves
              ? to
              : generator.findBefore(
                  squares[level + 1], squares[Math.min(level + 2, (int) moves)], fits);
    }
    return new SquareList(squares);
  }

  /** A square of a shortest path, with the number of ways from it to the target. */
  private static final class Ways {
    final long square;
    BigInteger count = BigInteger.ZERO;

    /** Two moves between the same squares make one path, not two. */
    @Nullable Ways lastCounted;

    Ways(long square) {
      this.square = square;
    }

    void add(Ways next) {
      if (lastCounted != next) {
        lastCounted = next;
        count = count.add(next.count);
      }
    }
  }

  static BigInteger count(MoveGenerator generator, LongUnaryOperator levels, long from, long to) {
    long moves = levels.applyAsLong(to);
    boolean limited = !isAlwaysCounted(generator, from, to);
    if (limited && moves > Limits.MAX_COUNTED_MOVES) {
      throw Limits.count();
    }
    Ways target = new Ways(to);
    target.count = moves < 0 ? BigInteger.ZERO : BigInteger.ONE;
    Collection<Ways> layer = List.of(target);
    long covered = 0;
    for (long level = moves - 1; level >= 0; level--) {
      layer = layerBefore(generator, levels, layer, level);
      covered += layer.size();
      if (limited && covered > Limits.MAX_COUNTED_SQUARES) {
        throw Limits.count();
      }
    }
    return layer.iterator().next().count;
  }

  private static Collection<Ways> layerBefore(
      MoveGenerator generator, LongUnaryOperator levels, Collection<Ways> layer, long level) {
    Map<Long, Ways> earlier = new LinkedHashMap<>();
    for (Ways next : layer) {
      next.lastCounted = null;
      generator.forEachBefore(
          next.square,
          before -> {
            if (levels.applyAsLong(before) == level && generator.terrain().canStop(before)) {
              earlier.computeIfAbsent(Packed.key(before), key -> new Ways(before)).add(next);
            }
          });
    }
    return earlier.values();
  }

  private static boolean isAlwaysCounted(MoveGenerator generator, long from, long to) {
    Board board = generator.terrain().board();
    return board.isInfinite()
        ? Vector.between(from, to).span() <= Limits.ALWAYS_COUNTED_SPAN
            && generator.forward().stream().allMatch(move -> move.range() == 1)
        : Box.of(board).hasAtMost(Limits.ALWAYS_COUNTED_AREA);
  }
}
