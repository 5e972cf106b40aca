package chesspath.application.service;

import chesspath.application.port.Feedback;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Layout;
import chesspath.application.port.Mark;
import chesspath.application.port.Monitor;
import chesspath.application.port.ProgramRunner;
import chesspath.application.port.Source;
import chesspath.application.port.UsageException;
import chesspath.application.service.batch.EachInOrder;
import chesspath.application.service.batch.Pipeline;
import chesspath.application.service.testgen.Examiner;
import chesspath.application.service.testgen.Marker;
import chesspath.application.service.testgen.TestMaker;
import chesspath.application.service.testgen.TestPlan;
import chesspath.application.usecase.Check;
import chesspath.application.usecase.Grade;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Solve;
import chesspath.application.usecase.Strictness;
import chesspath.application.usecase.Verdict;
import chesspath.domain.route.MemoryBudget;
import java.util.ArrayList;
import java.util.List;

/** Marks submissions in parallel, each on the tests in turn. */
public final class GradeService implements Grade {
  private final MemoryBudget budget;
  private final Layout plain;
  private final Check checker;

  /** Takes the layout for formats that have none of their own. */
  public GradeService(MemoryBudget budget, Layout plain, Check checker) {
    this.budget = budget;
    this.plain = plain;
    this.checker = checker;
  }

  @Override
  public List<Mark> grade(
      Problem problem,
      InputFormat format,
      List<ProgramRunner.Submission> submissions,
      ProgramRunner runner,
      Plan plan,
      Monitor monitor) {
    TestMaker maker = new TestMaker(problem, format, plain, budget);
    List<Marker.NamedTest> tests = new ArrayList<>();
    for (TestFile file : plan.files()) {
      tests.add(new Marker.NamedTest(file.input().name(), maker.ofFile(file.input())));
      checkAnswer(problem, format, file, plan.threads());
    }
    if (tests.isEmpty()) {
      TestPlan.toGenerate(maker, problem, plan.generated())
          .forEachRemaining(
              test -> tests.add(new Marker.NamedTest("test " + (tests.size() + 1), test)));
    }
    Marker marker =
        new Marker(
            runner,
            tests,
            maker,
            new Examiner(problem, format, checker, plan.judging()),
            plan.feedback().isPresent());
    List<Mark> marks = new ArrayList<>();
    EachInOrder<ProgramRunner.Submission, Feedback> stages =
        new EachInOrder<>(
            submissions.iterator(),
            marker::mark,
            (submission, feedback) -> {
              marks.add(feedback.mark());
              plan.feedback().ifPresent(listener -> listener.accept(feedback));
              monitor.progress(marks.size(), (double) marks.size() / submissions.size());
              return true;
            });
    new Pipeline<>(stages, plan.threads(), budget).run();
    return marks;
  }

  private void checkAnswer(Problem problem, InputFormat format, TestFile file, int threads) {
    Source answer = file.answer();
    if (answer != null) {
      Verdict verdict =
          checker.check(
              problem,
              Strictness.LENIENT,
              new Solve.Input(file.input(), format),
              answer,
              null,
              threads);
      if (verdict.kind() != Verdict.Kind.ACCEPTED) {
        throw new UsageException(
            answer.name() + " is not a right answer under these options: " + verdict.message());
      }
    }
  }
}
