package chesspath.adapters.file.picture;

import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.route.DistanceMap;
import java.io.IOException;

/** A diagram for a worksheet. */
public final class SvgReport implements ReportFormat.Routes, ReportFormat.Distances {
  @Override
  public String name() {
    return "svg";
  }

  @Override
  public String description() {
    return "a diagram for a worksheet";
  }

  @Override
  public void write(Result route, TextBuffer out) throws IOException {
    RouteDiagram.draw(route, route.path(), Sheet.Size.PAGE, out);
  }

  @Override
  public void write(DistanceMap map, TextBuffer out) throws IOException {
    MapDiagram.draw(map, out);
  }
}
