package chesspath.application.usecase;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Monitor;
import chesspath.application.port.ProgramRunner;
import chesspath.application.port.Result;
import chesspath.domain.Square;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Finds the simplest input on which a program is wrong. */
public interface Stress {
  /**
   * What to try.
   *
   * @param randomCases how many join the edge cases; empty for all pairs of a small board, else the
   *     usual number
   * @param timeout for each launch; empty for one that grows with the input
   */
  record Plan(OptionalInt randomCases, long seed, Optional<Duration> timeout, int threads) {}

  /**
   * An input that the program fails.
   *
   * @param query the one that it fails, with a right path, where that can be told
   * @param route the program's own for that query, up to its fault
   * @param passesAlone whether the input has several cases, and each passes when it is the only one
   * @param isSmallest false if the time for shrinking it ran out
   */
  record Failure(
      String input,
      ProgramRunner.Run run,
      String rightOutput,
      String reason,
      Optional<Result> query,
      List<Square> route,
      boolean passesAlone,
      boolean isSmallest) {}

  /** How many cases passed, in how many launches, before any failure. */
  record Findings(long passed, long launches, Optional<Failure> failure) {}

  /** Tries simple inputs first, and shrinks the first that fails. */
  Findings stress(
      Problem problem,
      InputFormat format,
      ProgramRunner.Program program,
      Plan plan,
      Monitor monitor);
}
