package chesspath.application.service.testgen;

import chesspath.application.port.Counterexample;
import chesspath.application.port.Feedback;
import chesspath.application.port.Mark;
import chesspath.application.port.ProgramRunner;
import chesspath.domain.Messages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Marks one submission at a time on some tests. Thread-safe.
 *
 * @param showsFailures whether the first failure is shrunk for the feedback
 */
public record Marker(
    ProgramRunner runner,
    List<NamedTest> tests,
    TestMaker maker,
    Examiner examiner,
    boolean showsFailures) {
  /** Each costs a whole time-out, so after these the other tests count as failed. */
  private static final int MOST_RUNAWAYS = 3;

  private static final Duration SHRINKING_TIME = Duration.ofSeconds(1);

  /** A test, with what a mark calls it. */
  public record NamedTest(String name, TestInput test) {}

  public Feedback mark(ProgramRunner.Submission submission) {
    try {
      return mark(submission.name(), runner.prepare(submission));
    } catch (ProgramRunner.NotRunnable none) {
      int passed = none.verdict() == Mark.Code.UNGRADED ? -1 : 0;
      Mark mark =
          new Mark(
              submission.name(),
              passed,
              tests.size(),
              none.verdict(),
              String.valueOf(none.getMessage()));
      return new Feedback(mark, List.of(), Optional.empty(), none.details());
    }
  }

  private Feedback mark(String name, ProgramRunner.Program program) {
    List<Feedback.TestVerdict> verdicts = new ArrayList<>();
    Examiner.Failure first = null;
    String reason = "";
    int passed = 0;
    int runaways = 0;
    for (NamedTest next : tests) {
      Examiner.Failure failure = examiner.examine(program, next.test).orElse(null);
      if (failure == null) {
        verdicts.add(new Feedback.TestVerdict(next.name, Mark.Code.AC, ""));
        passed++;
        continue;
      }
      verdicts.add(new Feedback.TestVerdict(next.name, failure.code(), failure.reason()));
      if (first == null) {
        first = failure;
        reason = next.name + ": " + failure.reason();
      }
      // A program that runs away before it has passed anything would do so on every test.
      if (failure.ranAway() && (passed == 0 || ++runaways == MOST_RUNAWAYS)) {
        break;
      }
    }
    int untried = tests.size() - verdicts.size();
    reason += untried == 0 ? "" : "; " + Messages.count(untried, "test") + " not tried";
    return new Feedback(
        new Mark(name, passed, tests.size(), first == null ? Mark.Code.AC : first.code(), reason),
        verdicts,
        first != null && showsFailures ? Optional.of(shrunk(first, program)) : Optional.empty(),
        "");
  }

  private Counterexample shrunk(Examiner.Failure failure, ProgramRunner.Program program) {
    Duration time = failure.ranAway() ? Duration.ZERO : SHRINKING_TIME;
    return new Shrinker(maker, examiner, program, failure, time).shrink();
  }
}
