package chesspath.domain.internal.solver;

import chesspath.domain.Box;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.geometry.Vector;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Cached;
import chesspath.domain.internal.memory.Ledger;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.rules.Terrain;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * For a large FEN, where many movers may get only a short query or two each. It searches square by
 * square around the start until that has cost as much as setting up a search of the whole board.
 */
final class NearFirstSolver implements Solver {
  /** One step here takes as long as setting up so many squares. */
  private static final int SQUARES_PER_STEP = 128;

  /** So that what a search holds stays too small to charge to the budget. */
  private static final long MOST_STEPS = 100_000;

  /** Farther than this, a path is worth a try with a straight line. */
  private static final int NEAR_MOVES = 8;

  private final MoveGenerator generator;
  private final Cached<SearchSolver> whole;
  private final AtomicLong stepsLeft;

  NearFirstSolver(MoveGenerator generator, Ledger ledger) {
    this.generator = generator;
    whole = new Cached<>(ledger, account -> new SearchSolver(generator, account));
    Box box = generator.terrain().bounds();
    stepsLeft = new AtomicLong(Math.min(MOST_STEPS, box.width() * box.height() / SQUARES_PER_STEP));
  }

  @Override
  public void expect(long queries) {
    whole.ifPresent(search -> search.expect(queries));
  }

  @Override
  public long lookUp(long from, long to) {
    SearchSolver search = whole.peek();
    return search == null ? UNKNOWN : search.lookUp(from, to);
  }

  @Override
  public long moves(long from, long to) {
    LongUnaryOperator levels = nearbyLevels(from, to);
    return levels != null ? levels.applyAsLong(to) : whole.use(search -> search.moves(from, to));
  }

  /** A near path always comes from levels, so it is the same whichever search gives them. */
  @Override
  public SquareList path(long from, long to, PathRoom room) {
    LongUnaryOperator levels = nearbyLevels(from, to);
    if (levels != null) {
      return Backtrack.path(generator, levels, to, room);
    }
    return whole.use(
        search ->
            isNear(from, to) ? search.pathFromLevels(from, to, room) : search.path(from, to, room));
  }

  @Override
  public BigInteger count(long from, long to, long moves, Account scratch) {
    LongUnaryOperator levels = nearbyLevels(from, to);
    return levels != null
        ? PathCounter.count(generator, levels, from, to, scratch)
        : whole.use(search -> search.count(from, to, moves, scratch));
  }

  private boolean isNear(long from, long to) {
    return Vector.between(from, to).span() <= NEAR_MOVES * generator.reach();
  }

  /** The moves from the start to the squares up to the target, or null if that takes too long. */
  private @Nullable LongUnaryOperator nearbyLevels(long from, long to) {
    if (stepsLeft.get() <= 0 || !isNear(from, to)) {
      return null;
    }
    Terrain terrain = generator.terrain();
    Map<Long, Integer> levels = new HashMap<>(Map.of(PackedSquare.key(from), 0));
    List<Long> frontier =
        terrain.canStop(to) || terrain.mayOnlyEndOn(to) ? List.of(from) : List.of();
    for (int level = 1; !frontier.isEmpty(); level++) {
      if (frontier.stream().anyMatch(square -> generator.isClear(square, to))) {
        levels.put(PackedSquare.key(to), level);
        break;
      }
      frontier = nextLevel(frontier, level, levels);
      if (stepsLeft.get() <= 0) {
        return null;
      }
    }
    return square -> levels.getOrDefault(PackedSquare.key(square), -1);
  }

  private List<Long> nextLevel(List<Long> frontier, int level, Map<Long, Integer> levels) {
    List<Long> next = new ArrayList<>();
    for (int i = 0; i < frontier.size() && stepsLeft.get() > 0; i++) {
      generator.forEachFrom(
          frontier.get(i),
          square -> {
            stepsLeft.decrementAndGet();
            if (generator.terrain().canStop(square)
                && levels.putIfAbsent(PackedSquare.key(square), level) == null) {
              next.add(square);
            }
          });
    }
    return next;
  }
}
