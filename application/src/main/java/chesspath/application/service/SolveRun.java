package chesspath.application.service;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.FileFailure;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Monitor;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.Summary;
import chesspath.application.port.TextBuffer;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Solve;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stages of {@code solve}: from input to input and from report to report, in one pipeline. */
final class SolveRun implements Pipeline.Stages<SolveRun.Batch>, AutoCloseable {
  /** One input, and where its results go. */
  private record Leg(
      OpenInput reading,
      ReportOutput report,
      @Nullable String file,
      boolean endsReport,
      Memo.Shared memo) {}

  /** Some records of one leg, and what has come of them since the last delivery. */
  static final class Batch {
    private final QueryBatch queries = new QueryBatch();
    private final Tally tally = new Tally();
    private final TextBuffer text;
    private @Nullable Leg leg;
    private @Nullable FileFailure failure;
    private long firstIndex;
    private double share;
    private boolean endsLeg;
    private boolean done;

    @SuppressWarnings("NullAway") // The buffer only calls back once the batch is in use.
    private Batch(Consumer<Batch> deliverEarly) {
      text = new TextBuffer(full -> deliverEarly.accept(this));
    }
  }

  private final Problem problem;
  private final Map<InputFormat, Routers> routers;
  private final Monitor monitor;
  private final Queue<Leg> legs = new ConcurrentLinkedQueue<>();
  private final Gauge gauge;
  private long nextIndex;
  private @Nullable ReportOutput writing;
  private Summary summary = Summary.NOTHING;

  SolveRun(
      Problem problem,
      List<Solve.Job> jobs,
      ReportFormat.Batches format,
      Map<InputFormat, Routers> routers,
      Monitor monitor) {
    this.problem = problem;
    this.routers = routers;
    this.monitor = monitor;
    for (Solve.Job job : jobs) {
      KeptColumns kept = KeptColumns.of(job.inputs(), format);
      ReportOutput report = new ReportOutput(kept.report(), job.destination(), monitor);
      int left = job.inputs().size();
      for (Solve.Input input : kept.inputs()) {
        legs.add(
            new Leg(
                new OpenInput(input),
                report,
                job.named() ? input.source().name() : null,
                --left == 0,
                new Memo.Shared()));
      }
    }
    gauge = new Gauge(legs.size());
  }

  @Override
  public Batch newBatch(Consumer<Batch> deliverEarly) {
    return new Batch(deliverEarly);
  }

  @Override
  public boolean fill(Batch batch, int wanted) {
    Leg leg = legs.peek();
    if (leg == null) {
      return false;
    }
    batch.leg = leg;
    batch.failure = leg.reading.fill(batch.queries, wanted);
    batch.endsLeg = leg.reading.hasEnded();
    batch.share = gauge.share(leg.reading, batch.queries.size);
    batch.firstIndex = nextIndex;
    batch.done = false;
    nextIndex = batch.endsLeg && leg.endsReport ? 0 : nextIndex + batch.queries.size;
    if (batch.endsLeg) {
      legs.remove();
    }
    return true;
  }

  @Override
  public Consumer<Batch> newWorker() {
    return new Worker();
  }

  private final class Worker implements Consumer<Batch> {
    private @Nullable OpenInput reading;
    private @Nullable Encoding encoding;

    @Override
    public void accept(Batch batch) {
      Leg leg = requireNonNull(batch.leg);
      if (encoding == null || leg.reading != reading) {
        reading = leg.reading;
        InputFormat format = leg.reading.input.format();
        ResultEncoder encoder = leg.report.encoder(format.layout());
        encoding =
            new Encoding(
                problem,
                requireNonNull(routers.get(format)),
                encoder,
                leg.report.separator(),
                leg.file,
                leg.memo);
      }
      try {
        encoding.encode(batch.queries, batch.firstIndex, batch.text, batch.tally);
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
      batch.done = true;
    }
  }

  @Override
  public boolean deliver(Batch batch) {
    Leg leg = requireNonNull(batch.leg);
    for (Tally.Rejection rejection : batch.tally.rejections) {
      monitor.rejected(leg.reading.input.source().name(), rejection.line(), rejection.reason());
    }
    FileFailure failure = batch.done ? batch.failure : null;
    if (failure != null) {
      monitor.unreadable(failure);
    }
    Summary tally = batch.tally.take(failure == null ? 0 : 1);
    summary = summary.plus(tally);
    writing = leg.report;
    leg.report.append(batch.text, tally);
    if (batch.done && batch.endsLeg && leg.endsReport) {
      leg.report.finish();
    }
    monitor.progress(summary.queries(), batch.share);
    return true;
  }

  Summary summary() {
    return summary;
  }

  /** After a failure, takes back the unfinished report and lets go of the input. */
  @Override
  public void close() {
    Leg unfinished = legs.peek();
    if (unfinished != null) {
      unfinished.reading.close();
    }
    if (writing != null) {
      writing.close();
    }
  }
}
