package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.Destination;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.usecase.Explore;
import chesspath.domain.notation.WrittenSquare;
import java.util.List;
import javax.inject.Inject;

/** {@code chesspath route}. */
public final class RouteCommand implements Command {
  private final Explore explorer;
  private final Console console;

  @Inject
  RouteCommand(Explore explorer, Console console) {
    this.explorer = explorer;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary("Show one shortest route, how many there are, and a diagram.")
        .parameters(
            "FROM TO",
            1,
            Syntax.ANY_NUMBER,
            "The start and the target, such as e2 e4, e2-e4 or 4,1 4,3.")
        .setting()
        .options(Option.FORMAT, Option.REPORT, Option.OUTPUT)
        .implied(Option.PATHS, Option.COUNT_PATHS, Option.THREADS)
        .examples(
            "  chesspath route a1 h8",
            "  chesspath route -1,-1 2,3 --board infinite --piece zebra",
            "  chesspath route h8 f8 --board 7N/8/8/3q4/8/8/8/8 --safe -o drill.svg");
  }

  @Override
  public int run(Arguments arguments) {
    // A word that is no square is wrong usage; a square that is off the board is a rejected query.
    List<WrittenSquare> squares = arguments.squares(2, "FROM and TO");
    ReportFormat.Routes report = arguments.report(ReportFormat.Routes.class);
    boolean isText = report.name().equals("text");
    Destination destination = arguments.destination();
    Result route = explorer.route(arguments.settingOfFormat(), squares.get(0), squares.get(1));
    if (route.status() == Result.Status.REJECTED) {
      if (destination.holdsOlderOutput()) {
        console.keptOlder(destination.name(), "the query was rejected");
      } else if (!isText && report instanceof ReportFormat.Batches withStatus) {
        destination.write(out -> withStatus.writeReportOf(route, out));
      }
      return fail(console, Exit.REJECTED, route.error());
    }
    destination.write(out -> report.write(route, out));
    if (!isText) {
      route.omitted().forEach(console::complain);
    }
    return Exit.OK;
  }
}
