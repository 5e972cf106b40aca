package chesspath.adapters.cli.command;

import chesspath.application.port.RecordField;
import chesspath.domain.notation.Blanks;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every option, so that each means the same on every command. All values arrive as text. */
final class Option {
  static final Option HELP = flag("--help", "Show this help.").alias("-h");
  static final Option VERSION = flag("--version", "Show the version.").alias("-V");
  static final Option FORMAT =
      valued(
          "--format",
          "F",
          "Input format: kon, uva439, cf3a, pairs, csv, json, jsonl, a problem that 'formats' lists, or FILE.yaml.");
  static final Option REPORT =
      valued("--report", "R", "Report: %s. Default: from the extension of -o, else text.");
  static final Option OUTPUT =
      valued("--output", "PATH", "The file to write. Default: standard output.").alias("-o");
  static final Option FORCE =
      flag("--force", "Replace existing files in an input folder or a test set.");
  static final Option PIECE =
      valued(
          "--piece",
          "P",
          "A name, leaper(a,b), rider(a,b), moves(x,y ...), root(n), slide(P), times(k,P) or Betza notation; + joins them. Default: from the FEN, else knight (king for cf3a).");
  static final Option BOARD =
      valued("--board", "B", "WxH, infinite, a board file or a FEN. Default: 8x8.");
  static final Option BLOCKED =
      valued("--blocked", "SQUARES", "Walls, such as \"b3 c2\".").repeated();
  static final Option COORDINATES =
      valued(
              "--coordinates",
              "C",
              "How numbers name a square: xy (the default) or xy1 from the bottom left; rc, rc1 (row first) or screen from the top left; or index.")
          .oneOf("xy xy1 rc rc1 screen index");
  static final Option WALL_SIGNS =
      valued(
          "--wall-signs",
          "SIGNS",
          "In a board file these characters are walls, and all others are open.");
  static final Option COLUMN =
      valued(
              "--column",
              "FIELD=NAME",
              "The CSV column or JSON key NAME holds FIELD. May be repeated.")
          .repeated();
  static final Option IGNORE_COLUMN =
      valued(
              "--ignore-column",
              "NAME",
              "The column or key NAME means nothing to the query. May be repeated.")
          .repeated();
  static final Option KEEP_COLUMNS =
      flag("--keep-columns", "Repeat a record's other columns or keys in a CSV or JSON report.");
  static final Option SAFE =
      flag(
          "--safe",
          "Never stop on a square that an enemy of the FEN attacks, nor leave the own king attacked.");
  static final Option ALL = flag("--all", "List every shortest route.");
  static final Option QUESTION = flag("--question", "Show the task, with no hint of its answer.");
  static final Option WITHIN =
      valued("--within", "K", "Squares that take more than K moves count as out of reach.");
  static final Option DIAMETER =
      flag(
          "--diameter",
          "In place of FROM: show the most moves that any pair of squares needs, and one such pair.");
  static final Option KIND =
      valued("--kind", "K", "reach (the default), collect, capture-all or give-check.")
          .oneOf("reach collect capture-all give-check");
  static final Option COUNT = valued("--count", "N", "How many puzzles. Default: 12.");
  static final Option MOVES =
      valued(
          "--moves",
          "A..B",
          "The moves of the first and the last puzzle, or one number for all. Default: 2..5.");
  static final Option PATHS = flag("--paths", "Answers hold one shortest path.");
  static final Option COUNT_PATHS =
      flag("--count-paths", "Answers hold the exact number of shortest paths.");
  static final Option THREADS = valued("--threads", "N", "Default: all processors.");
  static final Option PROTOCOL =
      valued("--protocol", "NAME", "testlib (the default) or kattis.").oneOf("testlib kattis");
  static final Option APPES = flag("-appes", "As in testlib: write REPORT as XML.").alias("-APPES");
  static final Option TESTSET =
      valued("--testset", "NAME", "As in testlib; it changes no verdict.");
  static final Option GROUP = valued("--group", "NAME", "As in testlib; it changes no verdict.");
  static final Option STRICT = flag("--strict", "Letter case and line breaks count.");
  static final Option CASES =
      valued("--cases", "N", "Random files to add to the edge cases. Default: 20.");
  static final Option QUERIES =
      valued(
          "--queries",
          "N",
          "Queries in each random file. Default: from 1 to 30, as the format allows.");
  static final Option TITLE =
      valued("--title", "TEXT", "The heading of a worksheet and of its key.");
  static final Option WORDING =
      valued(
          "--wording",
          "FILE",
          "Other sentences and piece letters for a worksheet; 'formats worksheet' prints the usual ones.");
  static final Option SEED = valued("--seed", "N", "Seed of the random choices. Default: 1.");
  static final Option TIMEOUT =
      valued(
          "--timeout",
          "SECONDS",
          "Processor time for each run of a program, such as 0.5 or 500ms. Default: 2, and more for a large input.");
  static final Option LENIENT = flag("--lenient", "Letter case and line breaks do not count.");
  static final Option LANGUAGES =
      valued(
          "--languages",
          "FILE",
          "Adds or replaces rows of the table that 'formats languages' prints.");
  static final Option CLASS =
      valued("--class", "PATH", "A folder or zip in which each entry is one submission.");
  static final Option FEEDBACK =
      valued("--feedback", "FOLDER", "Write a page for each submission there.");
  static final Option TESTS =
      valued("--tests", "FOLDER", "The .in files to grade on. Default: those of generate.");
  static final Option PACKAGE =
      valued("--package", "KIND", "kattis: write a whole problem package.").oneOf("kattis");

  /** One for each field of a goal. */
  static final Map<RecordField, Option> OF_GOALS = ofGoals();

  final String flag;

  /** What the help calls its value; empty if it takes none. */
  final String label;

  final String help;

  /** A second spelling, with one dash. */
  @Nullable String alias;

  boolean repeats;

  /** Its values, if they are a fixed few. */
  List<String> choices = List.of();

  private Option(String flag, String label, String help) {
    this.flag = flag;
    this.label = label;
    this.help = help;
  }

  private static Option flag(String flag, String help) {
    return new Option(flag, "", help);
  }

  private static Option valued(String flag, String label, String help) {
    return new Option(flag, label, help);
  }

  private Option alias(String spelling) {
    alias = spelling;
    return this;
  }

  private Option repeated() {
    repeats = true;
    return this;
  }

  private Option oneOf(String values) {
    choices = Blanks.words(values);
    return this;
  }

  private static Map<RecordField, Option> ofGoals() {
    Map<RecordField, Option> options = new EnumMap<>(RecordField.class);
    for (RecordField field : RecordField.OF_GOALS) {
      String flag = "--" + field.name().toLowerCase(Locale.ROOT).replace('_', '-');
      String help = field.goalPart().help();
      options.put(
          field,
          field.shape() == RecordField.Shape.SWITCH
              ? flag(flag, help)
              : valued(flag, "SQUARES", help).repeated());
    }
    return options;
  }

  List<String> spellings() {
    return alias == null ? List.of(flag) : List.of(alias, flag);
  }

  boolean takesValue() {
    return !label.isEmpty();
  }
}
