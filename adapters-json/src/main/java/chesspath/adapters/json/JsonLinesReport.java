package chesspath.adapters.json;

import chesspath.application.port.Layout;
import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.ResultEncoder;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The result objects alone, one a line. */
public final class JsonLinesReport implements ReportFormat.Batches, Report {
  @Override
  public String name() {
    return "jsonl";
  }

  @Override
  public String description() {
    return "one result object a line";
  }

  @Override
  public boolean startsReport(String firstLine) {
    return firstLine.startsWith("{\"line\":") && firstLine.contains("\"status\":\"");
  }

  @Override
  public Report open() {
    return this;
  }

  @Override
  public ResultEncoder encoder(@Nullable Layout layout) throws IOException {
    return new ResultObjects("", "\n");
  }
}
