package chesspath.application.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Layout;
import chesspath.application.port.Monitor;
import chesspath.application.port.ProgramRunner;
import chesspath.application.port.Source;
import chesspath.application.port.UsageException;
import chesspath.application.service.answer.MutableResult;
import chesspath.application.service.batch.Pipeline;
import chesspath.application.service.testgen.TestSet;
import chesspath.application.usecase.Check;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Solve;
import chesspath.application.usecase.Stress;
import chesspath.application.usecase.Strictness;
import chesspath.application.usecase.Verdict;
import chesspath.domain.route.MemoryBudget;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a program on each case in parallel, and counts its faults in order. */
public final class StressService implements Stress {
  /** Each costs a whole time-out, and the simplest failing input is known by then. */
  private static final int MOST_RUNAWAYS = 3;

  private static final int SPARE_OUTPUT_BYTES = 1 << 20;

  private final MemoryBudget budget;
  private final Layout plain;
  private final Check checker;

  /** Takes the layout for formats that have none of their own. */
  public StressService(MemoryBudget budget, Layout plain, Check checker) {
    this.budget = budget;
    this.plain = plain;
    this.checker = checker;
  }

  @Override
  public Findings stress(
      Problem problem, InputFormat format, ProgramRunner program, Plan plan, Monitor monitor) {
    try (program) {
      Trials trials = new Trials(problem, format, program, plan, monitor);
      new Pipeline<>(trials, plan.threads(), budget).run();
      return new Findings(
          trials.cases.size(), trials.tried, trials.failed, Optional.ofNullable(trials.first));
    }
  }

  private static final class Trial {
    int index;
    @Nullable Failure failure;
  }

  private final class Trials implements Pipeline.Stages<Trial> {
    private final Problem problem;
    private final InputFormat format;
    private final ProgramRunner program;
    private final Duration timeout;
    private final Monitor monitor;
    private final TestSet set;
    private final List<MutableResult> cases;
    private int started;
    private int tried;
    private int failed;
    private int runaways;
    private @Nullable Failure first;

    Trials(Problem problem, InputFormat format, ProgramRunner program, Plan plan, Monitor monitor) {
      this.problem = problem;
      this.format = format;
      this.program = program;
      timeout = plan.timeout();
      this.monitor = monitor;
      set = new TestSet(problem, format, plain, plan.seed(), budget);
      cases = set.cases.forStress(plan.randomCases());

      if (cases.isEmpty()) {
        throw new UsageException("no route can start on this board");
      }
    }

    @Override
    public Trial newBatch(Consumer<Trial> deliverEarly) {
      return new Trial();
    }

    @Override
    public boolean fill(Trial trial, int wanted) {
      trial.index = started++;
      return trial.index < cases.size();
    }

    @Override
    public Consumer<Trial> newWorker(Consumer<Trial> deliverEarly) {
      return trial -> trial.failure = attempt(cases.get(trial.index));
    }

    private @Nullable Failure attempt(MutableResult truth) {
      String input = set.input(List.of(truth));
      String right = set.rightOutput(List.of(truth));
      ProgramRunner.Run run =
          program.run(
              input, set.writer.fileNames(), timeout, SPARE_OUTPUT_BYTES + 2 * right.length());
      String reason =
          switch (run.ending()) {
            case TIMED_OUT -> "time-out: still running after " + timeout.toMillis() / 1000.0 + " s";
            case FLOODED -> "endless output: the program wrote far more than any answer needs";
            case EXITED, NO_OUTPUT_FILE -> fault(input, run);
          };
      return reason == null ? null : new Failure(input, run, right, reason, truth);
    }

    private @Nullable String fault(String input, ProgramRunner.Run run) {
      if (run.exitCode() != 0) {
        return "crash: the program ended with exit code " + run.exitCode();
      }
      if (run.ending() == ProgramRunner.Ending.NO_OUTPUT_FILE) {
        return "the program did not write " + set.writer.fileNames().orElseThrow().output();
      }
      Solve.Input test = new Solve.Input(Source.of("the input", input.getBytes(UTF_8)), format);
      Verdict verdict =
          checker.check(
              problem,
              Strictness.LENIENT,
              test,
              Source.of("the output", run.output().getBytes(UTF_8)),
              null,
              1);
      return verdict.kind() == Verdict.Kind.ACCEPTED ? null : verdict.message();
    }

    @Override
    public boolean deliver(Trial trial) {
      monitor.progress(++tried, (double) tried / cases.size());
      Failure failure = trial.failure;
      if (failure != null) {
        if (failed++ == 0) {
          set.cases.addPath(cases.get(trial.index));
          first = failure;
        }
        ProgramRunner.Ending ending = failure.run().ending();
        runaways +=
            ending == ProgramRunner.Ending.TIMED_OUT || ending == ProgramRunner.Ending.FLOODED
                ? 1
                : 0;
      }
      return runaways < MOST_RUNAWAYS;
    }
  }
}
