package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.adapters.cli.terminal.TerminalReport;
import chesspath.application.port.ReportFormat;
import chesspath.application.usecase.Explore;

/** {@code chesspath distances}. */
public record DistancesCommand(Explore explorer, Console console) implements Command {
  @Override
  public String name() {
    return "distances";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary("Show the moves from one square to every square.")
        .squares("FROM", "1", "The start, such as e4 or 4,3.")
        .setting()
        .options(Option.REPORT, Option.OUTPUT)
        .implied(Option.THREADS)
        .examples(
            "  chesspath distances a1",
            "  chesspath distances 0,0 --piece king --board maze.map -o maze.svg");
  }

  @Override
  public int run(Arguments arguments) {
    ReportFormat.Distances report = arguments.report(ReportFormat.Distances.class);
    if (report.name().equals("text") && console.isTerminal() && arguments.output().equals("-")) {
      report = new TerminalReport(console.showsColour());
    }
    explorer.distances(
        arguments.setting(), arguments.squares(1, "FROM").get(0), report, arguments.destination());
    return Exit.OK;
  }
}
