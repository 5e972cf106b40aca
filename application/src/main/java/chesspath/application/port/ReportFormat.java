package chesspath.application.port;

import chesspath.domain.route.DistanceMap;
import java.io.IOException;
import java.util.List;

/**
 * A way to write answers down. It must be stateless, and implement those of {@link Batches}, {@link
 * Routes}, {@link Distances} and {@link Marks} that it suits.
 */
public interface ReportFormat extends Named {
  /** The ending, without the dot, of the files that hold this report. */
  default String extension() {
    return name();
  }

  /**
   * Whether a file with this first line is such a report, and so no input of a run that replaces
   * it.
   */
  default boolean startsReport(String firstLine) {
    return false;
  }

  /** This report for a person at a terminal, which may differ from the one for a file. */
  default ReportFormat onTerminal(boolean colour) {
    return this;
  }

  /** For {@code solve}, and so for {@code route} too. */
  interface Batches extends Routes {
    /** Starts one report. */
    Report open();

    @Override
    default void write(Result route, TextBuffer out) throws IOException {
      writeReportOf(route, out);
    }

    /** Writes a whole report of one result, which may be a rejected one. */
    default void writeReportOf(Result only, TextBuffer out) throws IOException {
      Report report = open();
      report.begin(out);
      report.encoder(null).encode(only, out);
      report.end(Summary.of(only.status()), out);
    }
  }

  /** A report whose columns are fixed at its start, and so must be told of the kept ones. */
  interface Table extends Batches {
    /** Starts one report, with a further column for each name that a {@link Result#extra} has. */
    Report open(List<String> keptColumns);

    @Override
    default Report open() {
      return open(List.of());
    }
  }

  /** For {@code route}. */
  interface Routes extends ReportFormat {
    /** Writes a result that was not rejected. */
    void write(Result route, TextBuffer out) throws IOException;
  }

  /** For {@code distances}. */
  interface Distances extends ReportFormat {
    void write(DistanceMap map, TextBuffer out) throws IOException;
  }

  /** For {@code grade}. */
  interface Marks extends ReportFormat {
    void write(List<Mark> marks, TextBuffer out) throws IOException;
  }
}
