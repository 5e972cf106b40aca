package chesspath.application.port;

import chesspath.domain.route.DistanceMap;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/**
 * A way to write answers down. It must be stateless, and implement those of {@link Batches}, {@link
 * Routes}, {@link Questions}, {@link Distances} and {@link Marks} that it suits.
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
      writeReportOf(only, Collections.emptyIterator(), out);
    }

    /** Writes a whole report of results that all have a goal, or all have none. */
    default void writeReportOf(Result first, Iterator<Result> results, TextBuffer out)
        throws IOException {
      Result result = first;
      boolean goals = result.status() != Result.Status.REJECTED && !result.goal().isPlain();
      Report report = this instanceof Table table ? table.open(goals, List.of()) : open();
      report.begin(out);
      ResultEncoder encoder = report.encoder(null);
      encoder.encode(result, out);
      Summary summary = Summary.of(result.status());
      while (results.hasNext()) {
        result = results.next();
        encoder.encode(result, out.add(report.separator()));
        summary = summary.plus(Summary.of(result.status()));
      }
      report.end(summary, out);
    }
  }

  /** A report whose columns are fixed at its start, and so must be told of any further ones. */
  interface Table extends Batches {
    /**
     * Starts one report, with columns for goals or without, and one for each name that a {@link
     * Result#extra} has.
     */
    Report open(boolean goals, List<String> keptColumns);

    @Override
    default Report open() {
      return open(false, List.of());
    }
  }

  /** For {@code route}. */
  interface Routes extends ReportFormat {
    /** Writes a result that was not rejected. */
    void write(Result route, TextBuffer out) throws IOException;
  }

  /** For {@code route --question}. */
  interface Questions extends ReportFormat {
    /** Writes the task of a result that was not rejected, with no hint of its answer. */
    void writeQuestion(Result route, TextBuffer out) throws IOException;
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
