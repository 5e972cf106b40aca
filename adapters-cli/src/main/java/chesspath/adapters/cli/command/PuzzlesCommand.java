package chesspath.adapters.cli.command;

import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.Destination;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.UsageException;
import chesspath.application.records.Job;
import chesspath.application.records.RecordFormat;
import chesspath.application.usecase.Puzzles;
import chesspath.application.usecase.Setting;
import chesspath.domain.Messages;
import chesspath.domain.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.inject.Inject;

/** {@code chesspath puzzles}. */
public final class PuzzlesCommand implements Command {
  private static final int MOST_PUZZLES = 600;

  private final Puzzles maker;
  private final Catalog catalog;

  private final Console console;

  @Inject
  PuzzlesCommand(Puzzles maker, Catalog catalog, Console console) {
    this.console = console;
    this.maker = maker;
    this.catalog = catalog;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary(
            "Invent exercises that have exactly one shortest solution.",
            "A .html file gets a worksheet; .csv, .json, .jsonl and standard output get records for solve.")
        .options(Option.KIND)
        .option(Option.PIECE, "The mover, as for solve. Default: knight.")
        .option(Option.BOARD, "WxH, with sides from 2 to 12. Default: 8x8.")
        .option(Option.SAFE, "Add black pieces to keep away from.")
        .options(
            Option.COUNT, Option.MOVES, Option.SEED, Option.TITLE, Option.WORDING, Option.OUTPUT)
        .implied(Option.THREADS)
        .examples(
            "  chesspath puzzles --kind collect --piece rook --moves 3..6 -o stars.html",
            "  chesspath puzzles --kind give-check --piece bishop --count 30 --seed 7 -o checks.csv");
  }

  @Override
  public int run(Arguments arguments) {
    String file = arguments.output().equals("-") ? "puzzles.jsonl" : arguments.output();
    Optional<RecordFormat> records =
        catalog
            .claimant(file)
            .filter(format -> format instanceof RecordFormat && !file.endsWith(".tsv"))
            .map(RecordFormat.class::cast);
    Optional<ReportFormat.Exercises> sheet =
        catalog.firstReport(ReportFormat.Exercises.class, file).map(arguments::worded);
    if (records.isPresent()) {
      arguments.refuseWording("end the name after -o in .html");
    }
    if (records.isEmpty() && sheet.isEmpty()) {
      throw new UsageException(
          "end the name after -o in .html for a worksheet, or in .csv, .json or .jsonl for records");
    }
    Destination destination = arguments.destination();
    List<Result> puzzles;
    try {
      puzzles = maker.make(order(arguments));
    } catch (Refusal refusal) {
      console.leaveUnwritten(destination, "too few puzzles were found");
      return fail(console, Exit.REJECTED, refusal.reason());
    }
    if (records.isPresent()) {
      destination.write(
          out -> records.get().writeJobs(puzzles.stream().map(Job::of).toList(), out));
    } else {
      destination.write(out -> sheet.get().writeAll(puzzles.iterator(), out));
    }
    return Exit.OK;
  }

  private static Puzzles.Order order(Arguments arguments) {
    String range = arguments.text(Option.MOVES, "2..5");
    Matcher moves =
        Pattern.compile("([1-9]\\d{0,2})(?:(?:\\.\\.|-)([1-9]\\d{0,2}))?").matcher(range);
    int least = moves.matches() ? Integer.parseInt(moves.group(1)) : 1;
    int most =
        moves.matches() ? Integer.parseInt(requireNonNullElse(moves.group(2), moves.group(1))) : 0;
    if (most < least) {
      throw new UsageException(
          "--moves is "
              + Messages.quote(range)
              + "; expected a number from 1, or a rising range such as 2..5");
    }
    Setting setting = arguments.setting();
    return new Puzzles.Order(
        kind(arguments.text(Option.KIND, "reach")),
        setting.piece(),
        setting.board(),
        arguments.has(Option.SAFE),
        (int) arguments.number(Option.COUNT, 12, 1, MOST_PUZZLES),
        least,
        most,
        arguments.seed());
  }

  private static Puzzles.Kind kind(String name) {
    return Stream.of(Puzzles.Kind.values())
        .filter(kind -> kind.name().equalsIgnoreCase(name.replace('-', '_')))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "--kind is "
                        + Messages.quote(name)
                        + "; expected reach, collect, capture-all or give-check"));
  }
}
