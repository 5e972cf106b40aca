package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.LanguageFiles;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Source;
import chesspath.domain.Piece;
import java.util.Locale;
import java.util.StringJoiner;
import javax.inject.Inject;

/** {@code chesspath formats}. */
public final class FormatsCommand implements Command {
  private final Catalog catalog;
  private final LanguageFiles languages;
  private final Console console;

  @Inject
  FormatsCommand(Catalog catalog, LanguageFiles languages, Console console) {
    this.languages = languages;
    this.catalog = catalog;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary("List the input formats, problems, reports and named pieces, plug-ins included.")
        .parameters(
            "[NAME]",
            0,
            1,
            "Print the file of this problem, of 'languages' or of 'worksheet', as a start for your own.")
        .implied(Option.COORDINATES)
        .examples("  chesspath formats", "  chesspath formats poj1915 > mine.yaml");
  }

  @Override
  public int run(Arguments arguments) {
    if (!arguments.parameters().isEmpty()) {
      String name = arguments.parameters().get(0);
      Source file = fileOf(name);
      console.standardOutput().write(out -> file.open().transferTo(out));
      return Exit.OK;
    }
    StringBuilder out = new StringBuilder("Input formats (--format):\n");
    catalog.formats().forEach(format -> row(out, format.name(), format.description()));
    out.append("\nProblems (--format), besides your own FILE.yaml:\n");
    catalog.problems().forEach(problem -> row(out, problem.name(), problem.description()));
    out.append("\nReports (--report):\n");
    catalog
        .reports()
        .forEach(
            report ->
                row(out, report.name(), report.description() + " (" + commandsOf(report) + ")"));
    out.append(
        "\nPieces (--piece), besides leaper(a,b), rider(a,b), moves(x,y ...), root(n), + and Betza notation:\n");
    Piece.names()
        .forEach(
            (name, notation) ->
                row(out, name, notation.equals(name) ? "has no Betza notation" : notation));
    console.print(out.toString());
    return Exit.OK;
  }

  private Source fileOf(String name) {
    for (ReportFormat report : catalog.reports()) {
      if (report instanceof ReportFormat.Exercises sheet && report.name().equals(name)) {
        return sheet.wording();
      }
    }
    return name.equals("languages") ? languages.builtIn() : catalog.problemFile(name);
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
    if (report instanceof ReportFormat.Marks) {
      commands.add("grade");
    }
    return commands.toString();
  }

  private static void row(StringBuilder out, String name, String meaning) {
    out.append(String.format(Locale.ROOT, "  %-14s %s\n", name, meaning));
  }
}
