package chesspath.application.service;

import chesspath.application.port.FileFailure;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Result;
import chesspath.application.port.Source;
import chesspath.application.usecase.Check;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Solve;
import chesspath.application.usecase.Strictness;
import chesspath.application.usecase.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Works out the truth in parallel, and judges the output against it in order. */
public final class CheckService implements Check {
  @Override
  public Verdict check(
      Problem problem,
      Strictness strictness,
      Solve.Input input,
      Source output,
      @Nullable Source answer,
      int threads) {
    InputFormat format = input.format();
    Routers routers = new Routers(problem.setting(), format.defaultPiece());
    SolveService.validate(problem.setting(), format, routers, format.layout());
    try (OpenInput reading = new OpenInput(input);
        InputStream claimed = openIfPresent(output);
        InputStream expected = answer == null ? InputStream.nullInputStream() : open(answer)) {
      Submission contestant =
          new Submission(output.name(), claimed, format.layout(), problem, strictness);
      Submission jury =
          new Submission(
              answer == null ? "" : answer.name(),
              expected,
              format.layout(),
              problem,
              Strictness.LENIENT);
      List<Submission> judged = jury.isEmpty() ? List.of(contestant) : List.of(jury, contestant);
      // The whole input is read even after a fault, since a bad test is not the contestant's fault.
      Pipeline.run(new Judging(reading, routers, problem.counts(), judged), threads);
      Verdict onJury = jury.finish();
      return onJury.kind() == Verdict.Kind.ACCEPTED
          ? contestant.finish()
          : new Verdict(Verdict.Kind.FAILED, "the jury's answer is wrong: " + onJury.message());
    } catch (Fault badInput) {
      return badInput.verdict;
    } catch (IOException failure) {
      throw new FileFailure("read", output.name(), failure);
    }
  }

  /**
   * As in testlib, a contestant who wrote no file has a fault of format: the output ends at once.
   */
  private static InputStream openIfPresent(Source output) throws IOException {
    try {
      return output.open();
    } catch (NoSuchFileException absent) {
      return InputStream.nullInputStream();
    }
  }

  private static InputStream open(Source source) {
    try {
      return source.open();
    } catch (IOException failure) {
      throw new FileFailure("read", source.name(), failure);
    }
  }

  private record Batch(QueryBatch queries, List<Outcome> truths) {}

  private record Judging(
      OpenInput reading, Routers routers, boolean counts, List<Submission> judged)
      implements Pipeline.Stages<Batch> {
    /** Each truth holds on to its board, which is a burden only when records bring their own. */
    private static final int MOST_BOARDS = 64;

    @Override
    public Batch newBatch(Consumer<Batch> deliverEarly) {
      return new Batch(new QueryBatch(), new ArrayList<>());
    }

    @Override
    public boolean fill(Batch batch, int wanted) {
      if (reading.hasEnded()) {
        return false;
      }
      FileFailure failure =
          reading.fill(
              batch.queries,
              reading.input.format().namesBoards() ? Math.min(wanted, MOST_BOARDS) : wanted);
      if (failure != null) {
        throw failure;
      }
      return true;
    }

    @Override
    public Consumer<Batch> newWorker() {
      Answerer answerer = new Answerer(routers, false, counts);
      return batch -> {
        for (int at = 0; at < batch.queries.size; at++) {
          batch.truths.add(answerer.answer(batch.queries, at));
        }
      };
    }

    @Override
    public boolean deliver(Batch batch) {
      for (Outcome truth : batch.truths) {
        if (truth.status == Result.Status.REJECTED) {
          throw new Fault(
              Verdict.Kind.FAILED,
              reading.input.source().name() + ":" + truth.line + ": " + truth.error);
        }
        Encoding.checkDescribes(reading.input.format().layout(), truth.piece());
        for (Submission submission : judged) {
          submission.judge(truth);
        }
      }
      batch.truths.clear();
      return true;
    }
  }
}
