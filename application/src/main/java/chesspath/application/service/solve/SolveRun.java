package chesspath.application.service.solve;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.FileFailure;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Monitor;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.Summary;
import chesspath.application.service.answer.Answerer;
import chesspath.application.service.answer.Details;
import chesspath.application.service.answer.RouterCache;
import chesspath.application.service.batch.OpenInput;
import chesspath.application.service.batch.Pipeline;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Solve;
import chesspath.domain.route.MemoryBudget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stages of {@code solve}: from input to input and from report to report, in one pipeline. */
public final class SolveRun implements Pipeline.Stages<SolveRun.Batch>, AutoCloseable {
  /** One input, and where its results go. */
  private record PendingInput(
      Solve.Input input,
      OpenInput reading,
      RouterCache routers,
      EncodedAnswerTable.WhenItPays table,
      ReportOutput report,
      @Nullable String file,
      boolean endsReport) {}

  /** Some records of one input. */
  public static final class Batch extends EncodedBatch {
    private @Nullable PendingInput pending;
    private @Nullable FileFailure failure;
    private double share;
    private boolean endsInput;
    private boolean done;

    private Batch(Consumer<Batch> deliverEarly) {
      super(batch -> deliverEarly.accept((Batch) batch));
    }
  }

  private final Problem problem;
  private final Monitor monitor;
  private final Queue<PendingInput> queue = new ConcurrentLinkedQueue<>();
  private final int inputs;
  private int finishedInputs;
  private long nextIndex;
  private @Nullable ReportOutput writing;
  private Summary summary = Summary.NOTHING;

  /** Throws for options that make no sense, before anything is written. */
  public SolveRun(
      Problem problem,
      List<Solve.Job> jobs,
      ReportFormat.Batches format,
      MemoryBudget budget,
      Monitor monitor) {
    this.problem = problem;
    this.monitor = monitor;
    Map<InputFormat, RouterCache> byFormat = new HashMap<>();
    for (Solve.Job job : jobs) {
      KeptColumns kept = KeptColumns.of(job.inputs(), format);
      ReportOutput report = new ReportOutput(kept.report(), job.destination(), monitor);
      int left = job.inputs().size();
      for (Solve.Input input : kept.inputs()) {
        RouterCache routers =
            byFormat.computeIfAbsent(
                input.format(),
                kind ->
                    new RouterCache(
                        problem.setting(), kind, report.encoder(kind.layout()), budget));
        String file = job.named() ? input.source().name() : null;
        queue.add(
            new PendingInput(
                input,
                new OpenInput(input),
                routers,
                new EncodedAnswerTable.WhenItPays(routers),
                report,
                file,
                --left == 0));
      }
    }
    inputs = queue.size();
  }

  @Override
  public Batch newBatch(Consumer<Batch> deliverEarly) {
    return new Batch(deliverEarly);
  }

  @Override
  public boolean fill(Batch batch, int wanted) {
    PendingInput pending = queue.peek();
    if (pending == null) {
      return false;
    }
    batch.pending = pending;
    batch.failure = pending.reading.fill(batch.queries, wanted);
    batch.endsInput = pending.reading.hasEnded();
    batch.share = share(pending.reading);
    pending.routers.expect(
        pending.reading.progress().expectedRecords(), batch.queries.plainShare());
    batch.firstIndex = nextIndex;
    batch.done = false;
    nextIndex = batch.endsInput && pending.endsReport ? 0 : nextIndex + batch.queries.size();
    if (batch.endsInput) {
      queue.remove();
      finishedInputs++;
    }
    return true;
  }

  /**
   * How much of the job is read, with the same weight for each input; -1 if that cannot be told.
   */
  private double share(OpenInput reading) {
    double ofInput = reading.hasEnded() ? 1 : reading.progress().share();
    return inputs == 1 ? ofInput : (finishedInputs + Math.max(0, ofInput)) / inputs;
  }

  @Override
  public Consumer<Batch> newWorker(Consumer<Batch> deliverEarly) {
    return new Worker();
  }

  private final class Worker implements Consumer<Batch> {
    private @Nullable OpenInput reading;
    private @Nullable BatchEncoder encoder;

    @Override
    public void accept(Batch batch) {
      PendingInput pending = requireNonNull(batch.pending);
      if (encoder == null || pending.reading != reading) {
        reading = pending.reading;
        encoder = encoderFor(pending);
      }
      try {
        encoder.encode(batch, 0, batch.queries.size());
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
      batch.done = true;
    }
  }

  private BatchEncoder encoderFor(PendingInput pending) {
    ResultEncoder encoder = pending.report.encoder(pending.input.format().layout());
    Answerer answerer = new Answerer(pending.routers, Details.of(problem, encoder));
    return encoder instanceof ResultEncoder.Split split
            && split.isReusable()
            && encoder.wishesPathsFor() == 0
        ? new TableEncoder(answerer, split, pending.report.separator(), pending.file, pending.table)
        : new PlainEncoder(answerer, encoder, pending.report.separator(), pending.file);
  }

  @Override
  public boolean deliver(Batch batch) {
    PendingInput pending = requireNonNull(batch.pending);
    for (ResultCounts.Rejection rejection : batch.counts.rejections) {
      monitor.rejected(pending.input.source().name(), rejection.line(), rejection.reason());
    }
    FileFailure failure = batch.done ? batch.failure : null;
    if (failure != null) {
      monitor.unreadable(failure);
    }
    Summary counts = batch.counts.take(failure == null ? 0 : 1);
    summary = summary.plus(counts);
    writing = pending.report;
    pending.report.append(batch.text, counts);
    if (batch.done && batch.endsInput && pending.endsReport) {
      pending.report.finish();
    }
    monitor.progress(summary.queries(), batch.share);
    return true;
  }

  public Summary summary() {
    return summary;
  }

  /** After a failure, takes back the unfinished report and lets go of the input. */
  @Override
  public void close() {
    PendingInput unfinished = queue.peek();
    if (unfinished != null) {
      unfinished.reading.close();
    }
    if (writing != null) {
      writing.close();
    }
  }
}
