package chesspath.adapters.cli.command;

import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.UsageException;
import java.util.Map;
import javax.inject.Provider;

/** {@code chesspath} with no command: help and the version. */
final class Overview implements Command {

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
    syntax.options(Option.VERSION).program("").parameters("", 0, Syntax.ANY_NUMBER, "");
  }

  @Override
  public int run(Arguments arguments) {
    if (!arguments.has(Option.VERSION)) {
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
