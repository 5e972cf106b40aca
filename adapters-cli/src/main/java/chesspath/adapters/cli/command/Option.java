package chesspath.adapters.cli.command;

import org.jspecify.annotations.Nullable;

/** Every option, so that each means the same on every command. All values arrive as text. */
enum Option {
  HELP("--help", "", "Show this help."),
  VERSION("--version", "", "Show the version."),
  FORMAT(
      "--format",
      "F",
      "Input format: kon, uva439, cf3a, pairs, csv, json, jsonl, a problem that 'formats' lists, or FILE.yaml. Default: from the file name, else pairs."),
  REPORT(
      "--report",
      "R",
      "Report: text, csv, json, jsonl, html, svg or worksheet. Default: from the extension of -o, else text."),
  OUTPUT(
      "--output",
      "PATH",
      "Where to write; a folder for a folder of inputs. Default: standard output."),
  FORCE("--force", "", "Replace existing files in an input folder or a test set."),
  PIECE(
      "--piece",
      "P",
      "A name, leaper(a,b), rider(a,b), moves(x,y ...), root(n) or Betza notation; + joins them. Default: from the FEN, else knight (king for cf3a)."),
  BOARD("--board", "B", "WxH, infinite, a board file or a FEN. Default: 8x8."),
  BLOCKED("--blocked", "SQUARES", "Walls, such as \"b3 c2\"."),
  COORDINATES(
      "--coordinates",
      "C",
      "How numbers name a square: xy (the default) or xy1 from the bottom left; rc, rc1 (row first) or screen from the top left; or index."),
  WALL_SIGNS(
      "--wall-signs",
      "SIGNS",
      "In a board file these characters are walls, and all others are open."),
  COLUMN("--column", "FIELD=NAME", "The CSV column or JSON key NAME holds FIELD. May be repeated."),
  IGNORE_COLUMN(
      "--ignore-column",
      "NAME",
      "The column or key NAME means nothing to the query. May be repeated."),
  KEEP_COLUMNS(
      "--keep-columns", "", "Repeat a record's other columns or keys in a CSV or JSON report."),
  SAFE(
      "--safe",
      "",
      "Never stop on a square that an enemy of the FEN attacks, nor leave the own king attacked."),
  VIA("--via", "SQUARES", "Land on these in this order, then on the target."),
  COLLECT(
      "--collect", "SQUARES", "Land on all of these stars, in any order. The target is optional."),
  CAPTURES("--captures", "", "Any enemy but a king may be taken on the way."),
  CAPTURE_ALL("--capture-all", "", "Take every enemy but the kings. The target is optional."),
  GIVE_CHECK(
      "--give-check", "", "End where the mover attacks an enemy king. The target is optional."),
  ALL("--all", "", "List every shortest route."),
  QUESTION("--question", "", "Show the task, with no hint of its answer."),
  KIND("--kind", "K", "reach (the default), collect, capture-all or give-check."),
  COUNT("--count", "N", "How many puzzles. Default: 12."),
  MOVES(
      "--moves",
      "A..B",
      "The moves of the first and the last puzzle, or one number for all. Default: 2..5."),
  PATHS("--paths", "", "Answers hold one shortest path."),
  COUNT_PATHS("--count-paths", "", "Answers hold the exact number of shortest paths."),
  THREADS("--threads", "N", "Default: all processors."),
  PROTOCOL("--protocol", "NAME", "testlib (the default) or kattis."),
  APPES("-appes", "", "As in testlib: write REPORT as XML."),
  TESTSET("--testset", "NAME", "As in testlib; it changes no verdict."),
  GROUP("--group", "NAME", "As in testlib; it changes no verdict."),
  STRICT("--strict", "", "Letter case and line breaks count."),
  CASES(
      "--cases",
      "N",
      "Random cases, or for generate random files, to add to the edge cases. Default: 20 files; for stress, all pairs of a small board, else 500 or 3,000."),
  QUERIES(
      "--queries",
      "N",
      "Queries in each random file. Default: from 1 to 30, as the format allows."),
  SEED("--seed", "N", "Seed of the random choices. Default: 1."),
  TIMEOUT(
      "--timeout",
      "SECONDS",
      "Time for each run of a program, such as 0.5 or 500ms. Default: 2, and more for a large input."),
  TESTS("--tests", "FOLDER", "The .in files to grade on. Default: those of generate."),
  PACKAGE("--package", "KIND", "kattis: write a whole problem package.");

  final String flag;

  /** What the help calls its value; empty if it takes none. */
  final String label;

  final String help;

  Option(String flag, String label, String help) {
    this.flag = flag;
    this.label = label;
    this.help = help;
  }

  /** A second spelling, with one dash. */
  @Nullable String alias() {
    return switch (this) {
      case HELP -> "-h";
      case VERSION -> "-V";
      case OUTPUT -> "-o";
      case APPES -> "-APPES";
      default -> null;
    };
  }

  boolean repeats() {
    return this == BLOCKED
        || this == VIA
        || this == COLLECT
        || this == COLUMN
        || this == IGNORE_COLUMN;
  }
}
