package chesspath.domain.internal.solver;

import chesspath.domain.internal.index.DistanceIndex;
import chesspath.domain.internal.index.IndexBuilder;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import chesspath.domain.internal.rules.MoveGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Builds a board's index once the searches to come would take more work than building it. Where
 * their number is unknown, it waits until those so far have. Work is counted, in units of about a
 * nanosecond, so a busy machine decides as an idle one does.
 */
final class IndexWhenItPays {
  /** What any index costs for loading and compiling its code. */
  private static final double LEAST_WORK = 1e8;

  /** So much of a search is no gain, since asking the index takes work too. */
  private static final long WORK_TO_LOOK_UP = 1500;

  /** Less says too little of the searches to come. */
  private static final double LEAST_SAMPLE = 1.5e7;

  private final MoveGenerator generator;
  private final Account account;
  private volatile long expectedQueries;
  private long queries;
  private double searched;
  private double searchedForPaths;
  private double built;
  private boolean isOver;
  private @Nullable IndexBuilder builder;
  private volatile @Nullable DistanceIndex index;

  IndexWhenItPays(MoveGenerator generator, Account account) {
    this.generator = generator;
    this.account = account.cache();
  }

  void expect(long queriesInAll) {
    expectedQueries = queriesInAll;
  }

  /** The index, if it is built and knows both packed squares. */
  @Nullable DistanceIndex forQuery(long from, long to) {
    DistanceIndex known = index;
    return known != null && known.knows(from, to) ? known : null;
  }

  /** As {@link #record}, for a query that wants a path. */
  synchronized void recordPath(long work) {
    searchedForPaths += (double) work;
    record(work);
  }

  /**
   * Counts a query with the work of its search, and builds as much of the index as is due. Other
   * threads wait here during a build, which leaves it the cores.
   */
  synchronized void record(long work) {
    searched += (double) work;
    queries++;
    if (isOver || searched < LEAST_SAMPLE) {
      return;
    }
    IndexBuilder steps = builder != null ? builder : IndexBuilder.of(generator, account);
    builder = steps;
    try {
      while (index == null && isDue(steps)) {
        built += steps.workLeft();
        index = steps.step();
      }
      isOver = index != null;
    } catch (Shortage doesNotFit) {
      account.close();
      isOver = true;
    }
    builder = isOver ? null : steps;
  }

  private boolean isDue(IndexBuilder steps) {
    double workLeft = steps.workLeft() + (built == 0 ? LEAST_WORK : 0);
    double gainEach =
        (searched - (steps.servesPaths() ? 0 : searchedForPaths)) / queries - WORK_TO_LOOK_UP;
    if (queries > 1.5 * expectedQueries) {
      return gainEach * queries > built + workLeft;
    }
    // Searches get cheaper as landmarks are added, so an early mean counts for less.
    double trust = Math.min(0.8, 0.3 + searched / 2e9);
    return trust * gainEach * Math.max(0, expectedQueries - queries) > workLeft;
  }
}
