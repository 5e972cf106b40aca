package chesspath.application.usecase;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Monitor;
import chesspath.application.port.ProgramRunner;
import chesspath.application.port.Result;
import java.time.Duration;
import java.util.Optional;

/** Finds the simplest input on which a program is wrong. */
public interface Stress {
  /** How many random cases join the edge cases when there are too many pairs to try them all. */
  record Plan(int randomCases, long seed, Duration timeout, int threads) {}

  /** A case that the program failed, with the right route. */
  record Failure(
      String input, ProgramRunner.Run run, String rightOutput, String reason, Result route) {}

  /**
   * What came of it.
   *
   * @param tried fewer than planned if the program kept hanging
   */
  record Findings(int planned, int tried, int failed, Optional<Failure> first) {}

  /** Tries the cases in order of distance, and closes the runner. */
  Findings stress(
      Problem problem, InputFormat format, ProgramRunner program, Plan plan, Monitor monitor);
}
