package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.adapters.cli.terminal.TerminalReport;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.usecase.Explore;
import chesspath.domain.Square;
import java.util.List;

/** {@code chesspath route}. */
public record RouteCommand(Explore explorer, Console console) implements Command {
  @Override
  public String name() {
    return "route";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary("Show one shortest route, how many there are, and a diagram.")
        .square("FROM", "The start, such as e4 or 4,3.")
        .square("TO", "The target.")
        .setting()
        .options(Option.REPORT, Option.OUTPUT)
        .implied(Option.PATHS, Option.COUNT_PATHS, Option.THREADS)
        .examples(
            "  chesspath route a1 h8",
            "  chesspath route -1,-1 2,3 --board infinite --piece zebra",
            "  chesspath route h8 f8 --board 7N/8/8/3q4/8/8/8/8 --safe -o drill.svg");
  }

  @Override
  public int run(Arguments arguments) {
    List<String> squares = arguments.parameters();
    // A word that is no square is wrong usage; a square that is off the board is a rejected query.
    squares.forEach(Square::parse);
    boolean text = arguments.report().name().equals("text");
    ReportFormat report =
        text
            ? new TerminalReport(console.showsColour() && arguments.output().equals("-"))
            : arguments.report();
    Result route =
        explorer.route(
            arguments.setting(), squares.get(0), squares.get(1), report, arguments.destination());
    if (route.status() == Result.Status.REJECTED) {
      return fail(console, Exit.REJECTED, route.error());
    }
    if (!text) {
      route.omitted().forEach(console::complain);
    }
    return Exit.OK;
  }
}
