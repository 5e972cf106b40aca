package chesspath.domain.internal.solver;

import chesspath.domain.internal.index.HubIndex;
import chesspath.domain.internal.index.IndexPlan;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import chesspath.domain.internal.rules.MoveGenerator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Builds a board's {@link HubIndex} once searching has taken as long as building will, so that a
 * job costs at most about twice the better of the two. Time decides only how an answer is found,
 * and not what it is.
 */
final class IndexWhenItPays {
  // Processor time, measured on game maps and mazes.
  private static final double NANOS_TO_CUT_PER_MOVE = 300;
  private static final double NANOS_TO_LABEL_PER_MOVE = 1;

  /** What any index costs for loading and compiling its code. */
  private static final double LEAST_NANOS = 2e8;

  /** So much of a search is no gain, since asking the index takes time too. */
  private static final long NANOS_TO_LOOK_UP = 3000;

  /**
   * The first searches take this long for loading code, which says nothing about the later ones.
   */
  private static final double WARM_UP_NANOS = 1.2e8;

  /** Searches get faster as they go on, so a forecast counts only for this much. */
  private static final double TRUST_IN_FORECAST = 0.2;

  private final MoveGenerator generator;
  private final Account account;
  private volatile long expectedQueries;
  private long spentNanos;
  private long queries;
  private double dueNanos;
  private @Nullable IndexPlan plan;
  private volatile @Nullable HubIndex index;

  IndexWhenItPays(MoveGenerator generator, long squares, Account account) {
    this.generator = generator;
    this.account = account.cache();

    dueNanos = LEAST_NANOS + NANOS_TO_CUT_PER_MOVE * squares * generator.forward().size();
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

  /** Other threads wait here during a build, which leaves it the cores. */
  synchronized void record(long nanos) {
    spentNanos += Math.max(0, nanos - NANOS_TO_LOOK_UP);
    queries++;
    try {
      if (isDue() && plan == null) {
        plan = new IndexPlan(generator, account, account.roomForCaches());
        dueNanos += NANOS_TO_LABEL_PER_MOVE * plan.work();
      }
      if (isDue() && plan != null) {
        index = plan.build();
        finish();
      }
    } catch (Shortage doesNotFit) {
      account.close();
      finish();
    }
  }

  private boolean isDue() {
    double gainEach = TRUST_IN_FORECAST * (spentNanos - WARM_UP_NANOS) / queries - NANOS_TO_LOOK_UP;
    return Math.max((double) spentNanos, gainEach * Math.max(0, expectedQueries - queries))
        > dueNanos;
  }

  private void finish() {
    plan = null;
    dueNanos = Double.POSITIVE_INFINITY;
  }
}
