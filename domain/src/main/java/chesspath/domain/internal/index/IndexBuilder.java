package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import chesspath.domain.internal.rules.MoveGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Builds an index in steps, each of which tells more of what the rest will cost. Work is counted in
 * units of about a nanosecond.
 */
public interface IndexBuilder {
  /** The builder that suits a piece. It has done nothing yet. */
  static IndexBuilder of(MoveGenerator generator, Account account) {
    BoardSample sample = BoardSample.of(generator);
    // In thin corridors a rider has as few moves as a leaper, and cuts are as narrow.
    return LineGraph.suits(generator) && sample.movesEach() > 6
        ? new LineIndexBuilder(generator, sample, account)
        : new HubIndexBuilder(generator, sample, account);
  }

  /** Whether the index gives paths too. A rider's would be no faster than a search. */
  boolean servesPaths();

  /** The work that is left, as far as it can tell. */
  double workLeft();

  /**
   * Does some of it.
   *
   * @return the index, after the last step
   * @throws Shortage if it does not fit
   */
  @Nullable DistanceIndex step();
}
