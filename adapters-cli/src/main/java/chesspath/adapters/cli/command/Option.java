package chesspath.adapters.cli.command;

import picocli.CommandLine.Model.OptionSpec;

/** Every option, so that each means the same on every command. All values arrive as text. */
enum Option {
  FORMAT(
      "--format",
      "F",
      "Input format: kon, uva439, cf3a, pairs, csv, json or jsonl. Default: from the file name, else pairs."),
  REPORT(
      "--report",
      "R",
      "Report: text, csv, json, jsonl, html or svg. Default: from the extension of -o, else text."),
  OUTPUT(
      "--output",
      "PATH",
      "Where to write; a folder for a folder of inputs. Default: standard output."),
  FORCE("--force", "", "Replace existing files in an input folder or a test set."),
  PIECE(
      "--piece",
      "P",
      "A name, leaper(a,b), rider(a,b) or Betza notation. Default: from the FEN, else knight (king for cf3a)."),
  BOARD("--board", "B", "WxH, infinite, a board file or a FEN. Default: 8x8."),
  BLOCKED("--blocked", "SQUARES", "Walls, such as \"b3 c2\"."),
  SAFE("--safe", "", "Never stop on a square that an enemy of the FEN attacks."),
  PATHS("--paths", "", "Answers hold one shortest path."),
  COUNT_PATHS("--count-paths", "", "Answers hold the exact number of shortest paths."),
  THREADS("--threads", "N", "Default: all processors."),
  PROTOCOL("--protocol", "NAME", "testlib (the default) or kattis."),
  CASES(
      "--cases",
      "N",
      "Random cases to add to the edge cases. Default: 500 for stress, 20 for generate."),
  QUERIES("--queries", "N", "Queries in each random file. Default: 1."),
  SEED("--seed", "N", "Seed of the random cases. Default: 1."),
  TIMEOUT("--timeout", "SECONDS", "Time for each case, such as 0.5 or 500ms. Default: 2.");

  final String flag;
  private final String label;
  private final String help;

  Option(String flag, String label, String help) {
    this.flag = flag;
    this.label = label;
    this.help = help;
  }

  OptionSpec spec() {
    OptionSpec.Builder option =
        (this == OUTPUT ? OptionSpec.builder("-o", flag) : OptionSpec.builder(flag))
            .description(help);
    if (label.isEmpty()) {
      return option.type(boolean.class).build();
    }
    return option.paramLabel(label).type(this == BLOCKED ? String[].class : String.class).build();
  }
}
