package chesspath.adapters.file.picture;

import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.route.DistanceMap;
import java.io.IOException;

/** A diagram of one route or of distances. */
public final class SvgReport
    implements ReportFormat.Routes, ReportFormat.Questions, ReportFormat.Distances {
  @Override
  public String name() {
    return "svg";
  }

  @Override
  public String description() {
    return "a diagram of one route or of distances";
  }

  @Override
  public void write(Result route, TextBuffer out) throws IOException {
    RouteDiagram.draw(route, Sheet.Size.PAGE, out);
  }

  @Override
  public void writeQuestion(Result route, TextBuffer out) throws IOException {
    RouteDiagram.drawQuestion(route, out);
  }

  @Override
  public void write(DistanceMap map, TextBuffer out) throws IOException {
    MapDiagram.draw(map, out);
  }
}
