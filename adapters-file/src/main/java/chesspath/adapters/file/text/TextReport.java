package chesspath.adapters.file.text;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.Layout;
import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.domain.route.DistanceMap;
import org.jspecify.annotations.Nullable;

/**
 * Each input's own layout; for a route, a diagram; and for distances, rows of numbers from the top.
 */
public final class TextReport implements ReportFormat.Batches, ReportFormat.Distances, Report {
  @Override
  public String name() {
    return "text";
  }

  @Override
  public String description() {
    return "the input format's own layout; the default";
  }

  @Override
  public String extension() {
    return "out";
  }

  @Override
  public Report open() {
    return this;
  }

  @Override
  public ResultEncoder encoder(@Nullable Layout layout) {
    return requireNonNullElse(layout, PlainLayout.PAIRS);
  }

  @Override
  public ReportFormat onTerminal(boolean colour) {
    return new TerminalReport(colour);
  }

  @Override
  public void write(Result route, TextBuffer out) {
    new TerminalReport(false).write(route, out);
  }

  @Override
  public void write(DistanceMap map, TextBuffer out) {
    DistanceRows.write(map, ' ', out);
  }
}
