package chesspath.adapters.cli.command;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The description of one command, from which picocli parses it and writes its help. */
public final class Syntax {
  final CommandSpec spec = CommandSpec.create();

  Syntax(String name) {
    spec.name(name);
    spec.usageMessage().sortOptions(false).abbreviateSynopsis(true).width(100);
    // An argument that starts with @ is a file's name, or belongs to the program under stress.
    spec.parser().expandAtFiles(false);
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
  }

  Syntax summary(String... lines) {
    spec.usageMessage().description(lines);
    return this;
  }

  Syntax examples(String... lines) {
    spec.usageMessage().footerHeading("%nExamples:%n").footer(lines);
    return this;
  }

  /** The next positional parameter. Only the last may have an arity other than 1. */
  Syntax parameter(String label, String arity, String help) {
    int index = spec.positionalParameters().size();
    spec.addPositional(
        PositionalParamSpec.builder()
            .index(arity.equals("1") ? "" + index : index + "..*")
            .arity(arity)
            .required(!arity.startsWith("0"))
            .paramLabel(label)
            .type(arity.equals("1") ? String.class : String[].class)
            .description(help)
            .build());
    return this;
  }

  /** Squares, of which one such as -1,-1 looks like an option. */
  Syntax squares(String label, String arity, String help) {
    spec.parser().unmatchedOptionsArePositionalParams(true);
    return parameter(label, arity, help);
  }

  Syntax options(Option... options) {
    for (Option option : options) {
      spec.addOption(option.spec());
    }
    return this;
  }

  Syntax setting() {
    return options(
        Option.PIECE,
        Option.BOARD,
        Option.WALL_SIGNS,
        Option.BLOCKED,
        Option.SAFE,
        Option.COORDINATES);
  }

  Syntax columns() {
    return options(Option.COLUMN, Option.IGNORE_COLUMN);
  }

  /** The format, the setting and what answers hold. */
  Syntax problem() {
    return options(Option.FORMAT).setting().options(Option.PATHS, Option.COUNT_PATHS);
  }

  /** Options that change nothing here, and are accepted so that one set serves every command. */
  Syntax implied(Option... options) {
    for (Option option : options) {
      spec.addOption(option.spec().toBuilder().hidden(true).build());
    }
    return this;
  }
}
