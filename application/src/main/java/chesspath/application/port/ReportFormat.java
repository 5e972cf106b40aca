package chesspath.application.port;

import chesspath.domain.Square;
import chesspath.domain.route.DistanceMap;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to write answers down. It must be stateless, and implement those of the interfaces below
 * that it suits, such as {@link Batches}.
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
  interface Batches extends RouteLists {
    /** Starts one report. */
    Report open();

    /** Whether it has a place for {@link Result#extra}. */
    default boolean keepsColumns() {
      return true;
    }

    @Override
    default boolean takesRejections() {
      return true;
    }

    @Override
    default void write(Result route, TextBuffer out) throws IOException {
      writeAll(List.of(route).iterator(), out);
    }

    @Override
    default void writeAll(Iterator<Result> results, TextBuffer out) throws IOException {
      Report report = open();
      report.begin(out);
      ResultEncoder encoder = report.encoder(null);
      Summary summary = Summary.NOTHING;
      while (results.hasNext()) {
        Result result = results.next();
        encoder.encode(result, out.add(summary.queries() == 0 ? "" : report.separator()));
        summary = summary.plus(Summary.of(result.status()));
      }
      report.end(summary, out);
    }
  }

  /** For {@code puzzles}: a report that sets its results as exercises. */
  interface Exercises extends Batches {
    /** The file of its sentences, as a start for one's own. */
    Source wording();

    /**
     * This report with a heading, and with any of its sentences replaced. Throws {@link
     * UsageException} with the line of a mistake.
     */
    Exercises worded(@Nullable String title, @Nullable Source wording);
  }

  /** A report whose columns are fixed at its start, and so must be told of any further ones. */
  interface Table extends Batches {
    /** Starts one report, with a column for each name that a {@link Result#extra} has. */
    Report open(List<String> keptColumns);

    @Override
    default Report open() {
      return open(List.of());
    }
  }

  /** For {@code route}. */
  interface Routes extends ReportFormat {
    /** Writes a result. It is a rejected one only if this report {@link #takesRejections}. */
    void write(Result route, TextBuffer out) throws IOException;

    default boolean takesRejections() {
      return false;
    }

    /**
     * Whether it tells a person of {@link Result#omitted}, who else hears of that on standard
     * error.
     */
    default boolean explainsOmissions() {
      return false;
    }
  }

  /** For {@code route --all}. */
  interface RouteLists extends Routes {
    /** Writes a whole report, with a result for each route. */
    void writeAll(Iterator<Result> results, TextBuffer out) throws IOException;
  }

  /** For {@code stress}, which shows what a program has claimed. */
  interface Sketches extends ReportFormat {
    /** Draws any squares as a route on a query's board. */
    void draw(Result query, List<Square> route, TextBuffer out) throws IOException;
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

  /** For {@code distances --diameter}, which any other of the {@link Routes} shows as a route. */
  interface Diameters extends ReportFormat {
    /** Takes a route between two squares that are as far apart as any. */
    void writeDiameter(Result route, TextBuffer out) throws IOException;
  }

  /** For {@code grade}. */
  interface Marks extends ReportFormat {
    void write(List<Mark> marks, TextBuffer out) throws IOException;
  }

  /** For {@code grade --feedback}: a file for one submission. */
  interface Feedbacks extends ReportFormat {
    void write(Feedback feedback, TextBuffer out) throws IOException;
  }
}
