package chesspath.adapters.cli.command;

import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.UsageException;
import java.util.Map;
import javax.inject.Provider;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** {@code chesspath} with no command: help and the version. */
final class Overview implements Command {
  private static final String VERSION = "--version";

  private final Map<String, Provider<Command>> commands;
  private final Console console;

  Overview(Map<String, Provider<Command>> commands, Console console) {
    this.commands = commands;
    this.console = console;
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .summary("Exact shortest paths for any chess piece on any board.")
        .examples(
            "  chesspath solve Kon.in -o Kon.out",
            "  chesspath route a1 h8",
            "  chesspath distances d4 --piece camel -o camel.svg",
            "  chesspath stress --format cf3a -- ./king",
            "  chesspath solve --help");
    // A mistyped command is then met with the list of commands.
    syntax.spec.parser().unmatchedArgumentsAllowed(true);
    syntax.spec.version(version());
    syntax.spec.addOption(
        OptionSpec.builder("-V", VERSION)
            .versionHelp(true)
            .description("Show the version.")
            .build());
    syntax
        .spec
        .exitCodeOnInvalidInput(Exit.USAGE)
        .usageMessage()
        .exitCodeListHeading("%nExit codes:%n")
        .exitCodeList(
            CommandLine.Model.UsageMessageSpec.keyValuesMap(
                "0:Every query was answered.",
                "1:A record was rejected, or stress found a fault.",
                "2:Wrong usage.",
                "3:A file could not be read or written, or the run could not finish."));
    commands.forEach(
        (name, command) -> {
          Syntax child = new Syntax(name);
          command.get().describe(child);
          syntax.spec.addSubcommand(name, child.spec);
        });
  }

  @Override
  public int run(Arguments arguments) {
    if (!arguments.asksForVersion()) {
      String names = String.join(", ", commands.keySet());
      throw new UsageException("expected a command first: " + names + "; see 'chesspath --help'");
    }
    console.print(version() + "\n");
    return Exit.OK;
  }

  private static String version() {
    return "chesspath "
        + requireNonNullElse(
            Overview.class.getPackage().getImplementationVersion(), "(unpackaged)");
  }
}
