package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.Destination;
import chesspath.application.port.FixedFields;
import chesspath.application.port.InputFormat;
import chesspath.application.port.RecordField;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Statement;
import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.application.records.Columns;
import chesspath.application.records.RecordFormat;
import chesspath.application.usecase.Generate;
import chesspath.application.usecase.Judging;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Setting;
import chesspath.application.usecase.Strictness;
import chesspath.domain.Messages;
import chesspath.domain.notation.WrittenSquare;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A parsed command line, in the application's terms. A bad value is a {@link UsageException}. */
public final class Arguments {
  private static final int MAX_THREADS = 1024;
  private static final int MAX_FILES = 100_000;
  private static final int MAX_QUERIES = 100_000;

  private final CommandLine parsed;
  private final Storage storage;
  private final Catalog catalog;
  private final Console console;
  private final Map<InputFormat, InputFormat> configured = new HashMap<>();
  private @Nullable InputFormat chosenFormat;
  private @Nullable Setting setting;

  Arguments(CommandLine parsed, Storage storage, Catalog catalog, Console console) {
    this.parsed = parsed;
    this.console = console;
    this.storage = storage;
    this.catalog = catalog;
  }

  List<String> parameters() {
    return parsed.parameters();
  }

  boolean has(Option option) {
    return parsed.has(option);
  }

  String text(Option option, String fallback) {
    return parsed.value(option).orElse(fallback);
  }

  List<String> all(Option option) {
    return parsed.all(option);
  }

  /** The parameters as squares, however they are spread over the words. */
  List<WrittenSquare> squares(int least, int most, String expected) {
    List<WrittenSquare> squares =
        WrittenSquare.pairUp(WrittenSquare.parseAll(String.join(" ", parameters())));
    if (squares.size() < least || squares.size() > most) {
      throw new UsageException(
          "expected " + expected + ", but found " + Messages.count(squares.size(), "square"));
    }
    return squares;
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

  OptionalInt optionalNumber(Option option, int least, int most) {
    return has(option)
        ? OptionalInt.of((int) number(option, least, least, most))
        : OptionalInt.empty();
  }

  Judging judging() {
    if (has(Option.LENIENT) && has(Option.STRICT)) {
      throw new UsageException("--lenient and --strict contradict each other; choose one");
    }
    return new Judging(has(Option.LENIENT) ? Strictness.LENIENT : Strictness.STRICT, timeout());
  }

  /** What to say of a program that fails in a format which nobody chose; empty if somebody did. */
  Optional<String> assumedFormat() {
    return has(Option.FORMAT)
        ? Optional.empty()
        : Optional.of(
            "No --format was given, so "
                + format("").name()
                + " was assumed: two squares a line, and a number for each."
                + " For a judge's problem add one that 'chesspath formats' lists, such as --format uva439.");
  }

  private Optional<Duration> timeout() {
    String text = text(Option.TIMEOUT, "1");
    Matcher parts = Pattern.compile("(\\d{1,6}(?:\\.\\d*)?|\\.\\d+) ?(s|ms)?").matcher(text);
    double millis =
        parts.matches()
            ? Double.parseDouble(parts.group(1)) * ("ms".equals(parts.group(2)) ? 1 : 1000)
            : 0;
    if (millis < 1) {
      throw new UsageException(
          "--timeout is " + Messages.quote(text) + "; expected seconds, such as 2 or 0.5");
    }
    return has(Option.TIMEOUT)
        ? Optional.of(Duration.ofMillis(Math.round(millis)))
        : Optional.empty();
  }

  /** Whether the protocol is Kattis's, and not testlib's. */
  boolean speaksKattis() {
    String protocol = text(Option.PROTOCOL, "testlib");
    if (!protocol.equalsIgnoreCase("testlib") && !protocol.equalsIgnoreCase("kattis")) {
      throw new UsageException(
          "unknown protocol " + Messages.quote(protocol) + "; expected testlib or kattis");
    }
    return protocol.equalsIgnoreCase("kattis");
  }

  Generate.Plan testPlan() {
    return new Generate.Plan(
        (int) number(Option.CASES, 20, 0, MAX_FILES),
        optionalNumber(Option.QUERIES, 1, MAX_QUERIES),
        seed());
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

  /** The files to leave alone: the board file, the problem file, and those given. */
  Storage.OverwritePolicy policy(List<String> inputs) {
    List<String> read = new ArrayList<>(inputs);
    read.addAll(all(Option.BOARD));
    read.addAll(all(Option.LANGUAGES));
    read.addAll(all(Option.WORDING));
    all(Option.FORMAT).stream().filter(name -> name.contains(".")).forEach(read::add);
    return new Storage.OverwritePolicy(read, has(Option.FORCE));
  }

  Destination destination() {
    return storage.destination(output(), policy(List.of()));
  }

  InputFormat format(String fileName) {
    if (chosenFormat == null && has(Option.FORMAT)) {
      chosenFormat = catalog.format(text(Option.FORMAT, ""), storage);
    }
    return configured.computeIfAbsent(
        chosenFormat != null ? chosenFormat : catalog.formatOf(fileName), this::underOptions);
  }

  private InputFormat underOptions(InputFormat format) {
    if (format instanceof Statement statement) {
      return statement.under(setting().chosen());
    }
    Columns columns = columns();
    return format instanceof RecordFormat records ? records.with(columns) : format;
  }

  private Columns columns() {
    Map<RecordField, String> renamed = new EnumMap<>(RecordField.class);
    for (String assignment : all(Option.COLUMN)) {
      String[] parts = assignment.split("=", 2);
      RecordField field = RecordField.named(parts[0]);
      if (field == null
          || parts.length < 2
          || renamed.containsValue(parts[1])
          || renamed.put(field, parts[1]) != null) {
        throw new UsageException(
            "--column is "
                + Messages.quote(assignment)
                + "; expected FIELD=NAME, once for each field and name, where FIELD is one of "
                + Stream.of(RecordField.values())
                    .map(RecordField::key)
                    .collect(Collectors.joining(", ")));
      }
    }
    return new Columns(
        renamed,
        all(Option.IGNORE_COLUMN),
        has(Option.KEEP_COLUMNS),
        setting().goal().isEmpty() || setting().needsTarget(),
        console::ignoredColumn);
  }

  /** The report, which must be of the kind that this command writes. */
  <R extends ReportFormat> R report(Class<R> kind) {
    ReportFormat report =
        has(Option.REPORT) ? catalog.report(text(Option.REPORT, "")) : catalog.reportOf(output());
    if (!kind.isInstance(report)) {
      throw new UsageException(
          "the " + report.name() + " report does not suit this command; see 'chesspath formats'");
    }
    if (report instanceof ReportFormat.Exercises sheet) {
      return kind.cast(worded(sheet));
    }
    refuseWording("add --report worksheet");
    ReportFormat onScreen = output().equals("-") ? console.forStandardOutput(report) : report;
    return kind.cast(kind.isInstance(onScreen) ? onScreen : report);
  }

  ReportFormat.Exercises worded(ReportFormat.Exercises sheet) {
    return sheet.worded(
        parsed.value(Option.TITLE).orElse(null),
        parsed.value(Option.WORDING).map(storage::source).orElse(null));
  }

  /** For an output that is no worksheet. */
  void refuseWording(String advice) {
    if (has(Option.TITLE) || has(Option.WORDING)) {
      throw new UsageException("--title and --wording are for worksheets; " + advice);
    }
  }

  Problem problem() {
    return new Problem(setting(), has(Option.PATHS), has(Option.COUNT_PATHS));
  }

  Setting setting() {
    if (setting == null) {
      setting = new SettingReader(parsed, storage).read();
    }
    return setting;
  }

  /** For a command that reads no input: the setting, with the defaults of any format. */
  Setting settingOfFormat() {
    if (!has(Option.FORMAT)) {
      return setting();
    }
    InputFormat format = format("");
    if (format instanceof FixedFields fixed && fixed.givesPieces() && !has(Option.PIECE)) {
      throw new UsageException(
          "the piece of " + format.name() + " comes from its input; add --piece");
    }
    return setting().withDefaultsOf(format);
  }
}
