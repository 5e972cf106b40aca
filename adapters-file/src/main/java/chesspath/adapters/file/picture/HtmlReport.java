package chesspath.adapters.file.picture;

import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;

/** A page for a batch. */
public final class HtmlReport implements ReportFormat.Batches {
  @Override
  public String name() {
    return "html";
  }

  @Override
  public String description() {
    return "one page with a summary, a histogram and route diagrams";
  }

  @Override
  public Report open() {
    return new Page();
  }
}
