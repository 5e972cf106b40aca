package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Source;
import chesspath.application.port.Storage;
import chesspath.application.port.Summary;
import chesspath.application.usecase.Solve;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;

/** {@code chesspath solve}. */
public final class SolveCommand implements Command {
  private final Solve solver;
  private final Storage storage;
  private final Catalog catalog;
  private final Console console;

  @Inject
  SolveCommand(Solve solver, Storage storage, Catalog catalog, Console console) {
    this.solver = solver;
    this.storage = storage;
    this.catalog = catalog;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary("Answer every query in files, folders or standard input.")
        .parameters(
            "[INPUT...]",
            0,
            Syntax.ANY_NUMBER,
            "A file, a folder, or - for standard input (the default).")
        .problem()
        .goal()
        .columns()
        .options(Option.KEEP_COLUMNS)
        .report(ReportFormat.Batches.class)
        .options(Option.TITLE, Option.WORDING)
        .option(
            Option.OUTPUT,
            "The file to write, or a folder for a folder of inputs. Default: standard output.")
        .options(Option.FORCE, Option.THREADS)
        .examples(
            "  chesspath solve Kon.in -o Kon.out",
            "  chesspath solve --format uva439 < 439.in",
            "  chesspath solve jobs.csv --paths -o report.json",
            "  chesspath solve tests --format cf3a -o answers",
            "  chesspath solve pairs.txt --piece queen --board maze.map");
  }

  @Override
  public int run(Arguments arguments) {
    ReportFormat.Batches report = arguments.report(ReportFormat.Batches.class);
    if (arguments.has(Option.KEEP_COLUMNS) && !report.keepsColumns()) {
      console.complain(
          "the " + report.name() + " report has no place for kept columns; csv, json and jsonl do");
    }
    List<String> inputs = arguments.parameters().isEmpty() ? List.of("-") : arguments.parameters();
    List<Solve.Job> jobs = new ArrayList<>();
    for (Storage.Transfer transfer :
        storage.plan(
            inputs,
            arguments.output(),
            report,
            name -> catalog.claimant(name).isPresent(),
            arguments.policy(List.of()))) {
      List<Solve.Input> formatted = new ArrayList<>();
      for (Source source : transfer.sources()) {
        formatted.add(new Solve.Input(source, arguments.format(source.name())));
      }
      jobs.add(new Solve.Job(formatted, transfer.destination(), transfer.named()));
    }
    Summary summary = solver.solve(arguments.problem(), jobs, report, arguments.threads(), console);
    return summary.unreadable() > 0
        ? Exit.FAILED
        : summary.rejected() > 0 ? Exit.REJECTED : Exit.OK;
  }
}
