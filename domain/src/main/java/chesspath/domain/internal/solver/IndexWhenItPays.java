package chesspath.domain.internal.solver;

import chesspath.domain.Box;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.index.HubIndex;
import chesspath.domain.internal.index.IndexPlan;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Builds a board's {@link HubIndex} once the searches to come would take longer than building it.
 * Where their number is unknown, it waits until those so far have. Either way a job costs at most
 * about twice the better of the two. Time decides only how an answer is found, and not what it is.
 */
final class IndexWhenItPays {
  // Processor time, measured on game maps and mazes. Cuts get wider and dearer with the moves from
  // a square.
  private static final double NANOS_TO_CUT_PER_MOVE_SQUARED = 150;
  private static final double NANOS_TO_LABEL_PER_MOVE = 1.5;

  /** What any index costs for loading and compiling its code. */
  private static final double LEAST_NANOS = 2e8;

  /** So much of a search is no gain, since asking the index takes time too. */
  private static final long NANOS_TO_LOOK_UP = 3000;

  /**
   * The first searches take this long for loading code, which says nothing about the later ones.
   */
  private static final double WARM_UP_NANOS = 1.2e8;

  private static final int SAMPLED_SQUARES = 500;

  private final MoveGenerator generator;
  private final Account account;
  private volatile long expectedQueries;
  private long spentNanos;
  private final LongAdder queries = new LongAdder();

  /** What the next half of the index costs, the cuts or the labels; 0 until it is estimated. */
  private double nextNanos;

  private double builtNanos;
  private @Nullable IndexPlan plan;
  private volatile @Nullable HubIndex index;

  IndexWhenItPays(MoveGenerator generator, Account account) {
    this.generator = generator;
    this.account = account.cache();
  }

  void expect(long queriesInAll) {
    expectedQueries = queriesInAll;
  }

  /** The index, if it is built and knows both packed squares. */
  @Nullable HubIndex forQuery(long from, long to) {
    HubIndex built = index;
    return built != null && built.knows(from, to) ? built : null;
  }

  /**
   * Runs a search that the index could stand in for, and then builds as much of the index as is
   * due.
   */
  <T> T search(Supplier<T> query) {
    long began = System.nanoTime();
    T answer = query.get();
    record(System.nanoTime() - began);
    return answer;
  }

  /** Counts a query that the index would not have answered. */
  void skipped() {
    queries.increment();
  }

  /** Other threads wait here during a build, which leaves it the cores. */
  synchronized void record(long nanos) {
    spentNanos += Math.max(0, nanos - NANOS_TO_LOOK_UP);
    queries.increment();
    if (spentNanos < WARM_UP_NANOS) {
      return;
    }
    nextNanos = nextNanos > 0 ? nextNanos : nanosToCut();
    try {
      if (plan == null && isDue()) {
        plan = new IndexPlan(generator, account, account.roomForCaches());
        builtNanos = nextNanos;
        nextNanos = 1 + NANOS_TO_LABEL_PER_MOVE * plan.work();
      }
      if (plan != null && isDue()) {
        index = plan.build();
        finish();
      }
    } catch (Shortage doesNotFit) {
      account.close();
      finish();
    }
  }

  private boolean isDue() {
    long done = queries.sum();
    if (done > 1.5 * expectedQueries) {
      return spentNanos > builtNanos + nextNanos;
    }
    // Searches get faster while code is compiled and landmarks are added, so an early mean counts
    // for less.
    double trust = Math.min(0.8, 0.2 + spentNanos / 3e9);
    double gainEach = trust * (spentNanos - WARM_UP_NANOS) / done - NANOS_TO_LOOK_UP;
    // Before the cuts are known, the labels are taken to cost half as much again.
    return gainEach * Math.max(0, expectedQueries - done) > nextNanos * (plan == null ? 1.5 : 1);
  }

  private double nanosToCut() {
    Terrain terrain = generator.terrain();
    Box box = terrain.bounds();
    Random random = new Random(1);
    long[] moves = {0};
    int open = 0;
    for (int i = 0; i < SAMPLED_SQUARES; i++) {
      long square =
          PackedSquare.of(
              box.minX() + random.nextInt((int) box.width()),
              box.minY() + random.nextInt((int) box.height()));
      if (terrain.canStop(square)) {
        open++;
        generator.forEachFrom(square, next -> moves[0] += terrain.canStop(next) ? 1 : 0);
      }
    }
    double movesEach = (double) moves[0] / Math.max(1, open);
    double squares = (double) box.width() * box.height() * open / SAMPLED_SQUARES;
    return LEAST_NANOS + NANOS_TO_CUT_PER_MOVE_SQUARED * squares * movesEach * movesEach;
  }

  private void finish() {
    plan = null;
    nextNanos = Double.POSITIVE_INFINITY;
  }
}
