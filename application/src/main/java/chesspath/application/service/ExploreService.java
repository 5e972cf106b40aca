package chesspath.application.service;

import chesspath.application.port.Destination;
import chesspath.application.port.FileFailure;
import chesspath.application.port.Monitor;
import chesspath.application.port.Origin;
import chesspath.application.port.Overrides;
import chesspath.application.port.PlainLayout;
import chesspath.application.port.Query;
import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.Summary;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Explore;
import chesspath.application.usecase.Setting;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.DistanceMap;
import chesspath.domain.route.Router;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Answers {@code route} and {@code distances}. */
public final class ExploreService implements Explore {
  @Override
  public Result route(
      Setting setting,
      WrittenSquare from,
      WrittenSquare to,
      ReportFormat report,
      Destination destination) {
    if (!(report instanceof ReportFormat.Routes || report instanceof ReportFormat.Batches)) {
      throw new UsageException("the " + report.name() + " report cannot show a route");
    }
    Routers routers = new Routers(setting, Piece.KNIGHT);
    routers.standard();
    QueryBatch one = new QueryBatch();
    one.add(new Query(new Origin(1, null), from, to, Overrides.NONE));
    Outcome route = new Answerer(routers, false, false).answer(one, 0);
    addDetails(route);
    if (report instanceof ReportFormat.Routes routes) {
      if (route.status != Result.Status.REJECTED) {
        Output.whole(destination, out -> routes.write(route, out));
      }
    } else {
      writeAsBatch(route, ((ReportFormat.Batches) report).open(), destination);
    }
    return route;
  }

  /** Adds the path and the count to a solved outcome, or why not. */
  static void addDetails(Outcome route) {
    if (route.status != Result.Status.SOLVED) {
      return;
    }
    List<String> omitted = new ArrayList<>();
    try {
      route.path = route.course().path(route.start, route.target);
    } catch (Refusal refusal) {
      omitted.add("the path is left out: " + refusal.reason());
    }
    try {
      route.pathCount = route.course().count(route.start, route.target);
    } catch (Refusal refusal) {
      omitted.add("the count is left out: " + refusal.reason());
    }
    route.omitted = omitted;
  }

  private static void writeAsBatch(Outcome route, Report report, Destination destination) {
    try (ReportOutput output = new ReportOutput(report, destination, Monitor.SILENT)) {
      TextBuffer text = new TextBuffer(full -> output.append(full, Summary.NOTHING));
      output.encoder(PlainLayout.PAIRS).encode(route, text.add(output.separator()));
      output.append(
          text,
          switch (route.status) {
            case SOLVED -> new Summary(1, 0, 0, 0);
            case UNREACHABLE -> new Summary(0, 1, 0, 0);
            case REJECTED -> new Summary(0, 0, 1, 0);
          });
      output.finish();
    } catch (IOException failure) {
      throw new FileFailure("write", destination.name(), failure);
    }
  }

  @Override
  public void distances(
      Setting setting, WrittenSquare from, ReportFormat.Distances report, Destination destination) {
    Router router = new Routers(setting, Piece.KNIGHT).standard();
    Square start;
    try {
      start = Routers.place(router.names(), from);
    } catch (NotationException impossible) {
      throw new Refusal(impossible.reason());
    }
    DistanceMap map = router.distances(start);
    Output.whole(destination, out -> report.write(map, out));
  }
}
