package chesspath.adapters.file.text;

import chesspath.application.port.Layout;
import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.domain.route.DistanceMap;

/** Each input's own layout; and for distances, rows of numbers from the top. */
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
  public ResultEncoder encoder(Layout layout) {
    return layout;
  }

  @Override
  public void write(DistanceMap map, TextBuffer out) {
    out.addRows(map, ' ');
  }
}
