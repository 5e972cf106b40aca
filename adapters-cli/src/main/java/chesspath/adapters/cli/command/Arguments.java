package chesspath.adapters.cli.command;

import chesspath.application.port.Destination;
import chesspath.application.port.InputFormat;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Setting;
import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** A parsed command line, in the application's terms. A bad value is a {@link UsageException}. */
public final class Arguments {
  private static final int MAX_THREADS = 1024;

  private final ParseResult parsed;
  private final Storage storage;
  private final Catalog catalog;

  Arguments(ParseResult parsed, Storage storage, Catalog catalog) {
    this.parsed = parsed;
    this.storage = storage;
    this.catalog = catalog;
  }

  List<String> parameters() {
    List<String> values = new ArrayList<>();
    for (PositionalParamSpec parameter : parsed.commandSpec().positionalParameters()) {
      values.addAll(parameter.originalStringValues());
    }
    return values;
  }

  boolean has(Option option) {
    return parsed.hasMatchedOption(option.flag);
  }

  boolean asksForVersion() {
    return parsed.isVersionHelpRequested();
  }

  private boolean isOn(Option option) {
    return parsed.matchedOptionValue(option.flag, false);
  }

  String text(Option option, String fallback) {
    return parsed.matchedOptionValue(option.flag, fallback);
  }

  long number(Option option, long fallback, long least, long most) {
    String text = text(option, String.valueOf(fallback));
    try {
      long number = Long.parseLong(text);
      if (number >= least && number <= most) {
        return number;
      }
    } catch (NumberFormatException notANumber) {
      // The same message serves.
    }
    throw new UsageException(
        option.flag
            + " is "
            + Messages.quote(text)
            + "; expected a whole number from "
            + Messages.number(least)
            + " to "
            + Messages.number(most));
  }

  int threads() {
    return (int)
        number(
            Option.THREADS,
            Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()),
            1,
            MAX_THREADS);
  }

  long seed() {
    return number(Option.SEED, 1, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  String output() {
    return text(Option.OUTPUT, "-");
  }

  /** The files to leave alone: the board file, and those given. */
  Storage.Care care(List<String> inputs) {
    List<String> read = new ArrayList<>(inputs);
    if (has(Option.BOARD)) {
      read.add(text(Option.BOARD, ""));
    }
    return new Storage.Care(read, isOn(Option.FORCE));
  }

  Destination destination() {
    return storage.destination(output(), care(List.of()));
  }

  InputFormat format(String fileName) {
    return has(Option.FORMAT)
        ? catalog.format(text(Option.FORMAT, ""))
        : catalog.formatOf(fileName);
  }

  ReportFormat report() {
    return has(Option.REPORT)
        ? catalog.report(text(Option.REPORT, ""))
        : catalog.reportOf(output());
  }

  /** The report, which must be of the kind that this command writes. */
  <R extends ReportFormat> R report(Class<R> kind) {
    ReportFormat report = report();
    if (!kind.isInstance(report)) {
      throw new UsageException(
          "the "
              + report.name()
              + " report does not suit "
              + parsed.commandSpec().name()
              + "; see 'chesspath formats'");
    }
    return kind.cast(report);
  }

  Problem problem() {
    return new Problem(setting(), isOn(Option.PATHS), isOn(Option.COUNT_PATHS));
  }

  Setting setting() {
    Piece piece = has(Option.PIECE) ? Piece.parse(text(Option.PIECE, "")) : null;
    String[] blocked = parsed.matchedOptionValue(Option.BLOCKED.flag, new String[0]);
    List<Square> walls = Square.parseAll(String.join(" ", blocked));
    return new Setting(
        piece, has(Option.BOARD) ? board(text(Option.BOARD, "")) : null, walls, isOn(Option.SAFE));
  }

  private Board board(String text) {
    Optional<Board> board = Board.parseSize(text);
    board = board.isPresent() ? board : storage.board(text);
    if (board.isEmpty()
        && text.contains(".")
        && Character.isLetter(text.charAt(text.length() - 1))) {
      throw new UsageException(
          "bad board "
              + Messages.quote(text)
              + ": there is no such file, and it is not a size or a FEN");
    }
    return board.isPresent() ? board.get() : Board.parse(text);
  }
}
