package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;

/** One of the things that {@code chesspath} does. */
public interface Command {
  String name();

  /** Adds the help, the parameters and the options. */
  void describe(Syntax syntax);

  /** Returns the exit code. */
  int run(Arguments arguments);

  /** Reports why the command could not do its job, and returns the exit code. */
  default int fail(Console console, int code, String message) {
    console.complain(message);
    return code;
  }
}
