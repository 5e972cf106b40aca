package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.ReportFormat;
import chesspath.domain.Piece;
import java.util.Locale;
import java.util.StringJoiner;
import javax.inject.Inject;

/** {@code chesspath formats}. */
public final class FormatsCommand implements Command {
  private final Catalog catalog;
  private final Console console;

  @Inject
  FormatsCommand(Catalog catalog, Console console) {
    this.catalog = catalog;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary("List the input formats, reports and named pieces, plug-ins included.")
        .implied(Option.COORDINATES)
        .examples("  chesspath formats");
  }

  @Override
  public int run(Arguments arguments) {
    StringBuilder out = new StringBuilder("Input formats (--format):\n");
    catalog.formats().forEach(format -> row(out, format.name(), format.description()));
    out.append("\nReports (--report):\n");
    catalog
        .reports()
        .forEach(
            report ->
                row(out, report.name(), report.description() + " (" + commandsOf(report) + ")"));
    out.append("\nPieces (--piece), besides leaper(a,b), rider(a,b) and Betza notation:\n");
    Piece.names().forEach((name, notation) -> row(out, name, notation));
    console.print(out.toString());
    return Exit.OK;
  }

  private static String commandsOf(ReportFormat report) {
    StringJoiner commands = new StringJoiner(", ");
    if (report instanceof ReportFormat.Batches) {
      commands.add("solve");
    }
    if (report instanceof ReportFormat.Routes) {
      commands.add("route");
    }
    if (report instanceof ReportFormat.Distances) {
      commands.add("distances");
    }
    return commands.toString();
  }

  private static void row(StringBuilder out, String name, String meaning) {
    out.append(String.format(Locale.ROOT, "  %-14s %s\n", name, meaning));
  }
}
