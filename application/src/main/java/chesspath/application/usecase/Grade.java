package chesspath.application.usecase;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Mark;
import chesspath.application.port.Monitor;
import chesspath.application.port.ProgramRunner;
import chesspath.application.port.Source;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Marks many programs on one set of tests. */
public interface Grade {
  /** An input, with the jury's answer if there is one. That is checked, and then not needed. */
  record TestFile(Source input, @Nullable Source answer) {}

  /**
   * How to mark.
   *
   * @param timeout for each test; empty for one that grows with the input
   */
  record Plan(List<TestFile> tests, Optional<Duration> timeout, int threads) {}

  /** A mark for each submission, in their order. Each is a program or a source file. */
  List<Mark> grade(
      Problem problem,
      InputFormat format,
      List<String> submissions,
      ProgramRunner runner,
      Plan plan,
      Monitor monitor);
}
