package chesspath.application.service;

import chesspath.application.port.Destination;
import chesspath.application.port.Layout;
import chesspath.application.port.Monitor;
import chesspath.application.port.Report;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.Summary;
import chesspath.application.port.TextBuffer;
import java.io.IOException;
import java.io.UncheckedIOException;

/** One report being written: its beginning, its results with separators between, and its end. */
final class ReportOutput implements AutoCloseable {
  private final Report report;
  private final Destination destination;
  private final Monitor monitor;
  private final Output output;
  private boolean begun;
  private boolean hasResults;
  private Summary summary = Summary.NOTHING;

  ReportOutput(Report report, Destination destination, Monitor monitor) {
    this.destination = destination;
    this.monitor = monitor;
    this.report = report;
    output = new Output(destination);
  }

  synchronized ResultEncoder encoder(Layout layout) {
    try {
      return report.encoder(layout);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  String separator() {
    return report.separator();
  }

  /** Writes results that each start with the separator, and counts them. */
  void append(TextBuffer results, Summary tally) {
    summary = summary.plus(tally);
    if (results.size() > 0) {
      begin();
      output.move(results, hasResults ? 0 : separator().length());
      hasResults = true;
    }
  }

  private void begin() {
    if (!begun) {
      begun = true;
      output.write(report::begin);
    }
  }

  /** Ends the report. An older one is worth more than one with inputs or all answers missing. */
  void finish() {
    String flaw =
        summary.unreadable() > 0
            ? "an input could not be read"
            : summary.rejected() > 0 && summary.rejected() == summary.queries()
                ? "every record was rejected"
                : null;
    if (flaw != null && destination.holdsOlderOutput()) {
      monitor.keptOlder(destination.name(), flaw);
    }
    if (summary.queries() > 0 || summary.unreadable() == 0) {
      begin();
      output.write(out -> report.end(summary, out));
      output.commit(flaw == null);
    }
    close();
  }

  @Override
  public void close() {
    output.close();
  }
}
