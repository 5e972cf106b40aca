package chesspath.domain.internal.solver;

import static java.util.Objects.requireNonNullElse;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.geometry.Vector;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.MoveGenerator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Counts shortest paths from the target back, a level at a time, through the same levels as {@link
 * Backtrack}. Only squares of shortest paths are kept, and only two levels of them.
 */
final class PathCounter {
  /** A square's objects and its entry in a map, apart from the digits of its count. */
  private static final long BYTES_PER_SQUARE = 160;

  private static final int SQUARES_PER_CHARGE = 1 << 10;

  /** A square of a shortest path, with the number of ways from it to the target. */
  private static final class Ways {
    final long square;
    BigInteger count = BigInteger.ZERO;

    /** Two moves between the same squares make one path, not two. */
    @Nullable Ways lastCounted;

    Ways(long square) {
      this.square = square;
    }
  }

  private final MoveGenerator generator;
  private final LongUnaryOperator levels;
  private final boolean limited;
  private final Account scratch;

  /** The endless rides that share no square with another move, all backward; and the rest. */
  private final List<Move> rides = new ArrayList<>();

  private final List<Move> others = new ArrayList<>();
  private Map<Long, Ways> layer = new LinkedHashMap<>();
  private Map<Long, Ways> earlier = new LinkedHashMap<>();
  private long level;
  private long covered;
  private long looks;
  private long charged;

  private PathCounter(
      MoveGenerator generator, LongUnaryOperator levels, boolean limited, Account scratch) {
    this.scratch = scratch;
    this.generator = generator;
    this.levels = levels;
    this.limited = limited;
    for (Move move : generator.backward()) {
      (move.range() == Move.UNLIMITED && isAlone(move) ? rides : others).add(move);
    }
  }

  static BigInteger count(
      MoveGenerator generator, LongUnaryOperator levels, long from, long to, Account scratch) {
    return new PathCounter(generator, levels, !isAlwaysCounted(generator, from, to), scratch)
        .backFrom(to);
  }

  private BigInteger backFrom(long to) {
    long moves = levels.applyAsLong(to);
    if (limited && moves > Limits.MAX_COUNTED_MOVES) {
      throw Limits.count();
    }
    earlier(to).count = moves < 0 ? BigInteger.ZERO : BigInteger.ONE;
    for (level = moves - 1; level >= 0; level--) {
      layer = earlier;
      earlier = new LinkedHashMap<>();
      if (level == moves - 1) {
        // The last move may be a capture, which need not be like the other moves.
        generator.forEachBefore(to, this::countLastMove);
      } else {
        layer.values().forEach(this::spread);
        rides.forEach(this::sweep);
      }
    }
    return earlier.values().iterator().next().count;
  }

  private void countLastMove(long from) {
    if (isEarlier(from)) {
      earlier(from).count = BigInteger.ONE;
    }
  }

  private void spread(Ways next) {
    LongPredicate count =
        square -> {
          Ways before = isEarlier(square) ? earlier(square) : null;
          if (before != null && before.lastCounted != next) {
            before.lastCounted = next;
            before.count = before.count.add(next.count);
          }
          return false;
        };
    for (Move move : others) {
      generator.follow(move, next.square, count);
    }
    next.lastCounted = null;
  }

  /**
   * A ride that meets another square of the layer hands its ways on, so each line is walked once.
   */
  private void sweep(Move ride) {
    List<Ways> inOrder = new ArrayList<>(layer.values());
    inOrder.sort(
        Comparator.comparingLong(
            ways ->
                (long) PackedSquare.x(ways.square) * ride.dx()
                    + (long) PackedSquare.y(ways.square) * ride.dy()));
    IdentityHashMap<Ways, BigInteger> handedOn = new IdentityHashMap<>();
    for (Ways next : inOrder) {
      BigInteger ways = next.count.add(requireNonNullElse(handedOn.remove(next), BigInteger.ZERO));
      generator.follow(
          ride,
          next.square,
          square -> {
            if (isEarlier(square)) {
              Ways before = earlier(square);
              before.count = before.count.add(ways);
              return false;
            }
            Ways peer = layer.get(PackedSquare.key(square));
            return peer != null && handedOn.put(peer, ways) == null;
          });
    }
  }

  private boolean isEarlier(long square) {
    if (limited && (covered > Limits.MAX_COUNTED_SQUARES || ++looks > Limits.MAX_COUNTED_STEPS)) {
      throw Limits.count();
    }
    return levels.applyAsLong(square) == level
        && (level == 0 || generator.terrain().canStop(square));
  }

  private Ways earlier(long square) {
    Ways ways = earlier.get(PackedSquare.key(square));
    if (ways == null) {
      ways = new Ways(square);
      earlier.put(PackedSquare.key(square), ways);
      if (++covered % SQUARES_PER_CHARGE == 0) {
        chargeForLayers();
      }
    }
    return ways;
  }

  private void chargeForLayers() {
    long digits = layer.values().iterator().next().count.bitLength() / 8;
    long bytes = (BYTES_PER_SQUARE + digits) * (layer.size() + earlier.size());
    if (bytes > charged) {
      scratch.charge(bytes - charged);
      charged = bytes;
    }
  }

  private boolean isAlone(Move ride) {
    Vector line = Vector.of(ride);
    return generator.backward().stream()
            .filter(
                move ->
                    line.cross(Vector.of(move)) == 0
                        && move.dx() * ride.dx() + move.dy() * ride.dy() > 0)
            .count()
        == 1;
  }

  static boolean isAlwaysCounted(MoveGenerator generator, long from, long to) {
    Board board = generator.terrain().board();
    return board.isInfinite()
        ? Vector.between(from, to).span() <= Limits.ALWAYS_COUNTED_SPAN
            && generator.forward().stream().allMatch(move -> move.range() == 1)
        : Box.of(board).hasAtMost(Limits.ALWAYS_COUNTED_AREA);
  }
}
