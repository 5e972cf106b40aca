package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;

/** One of the things that {@code chesspath} does. */
public interface Command {

  /** Adds the help, the parameters and the options. */
  void describe(Syntax syntax);

  /** Returns the exit code. */
  int run(Arguments arguments);

  /** Reports why the command could not do its job, and returns the exit code. */
  default int fail(Console console, int code, String message) {
    console.complain(message);
    return code;
  }

  /** Whether a reader that closes standard output is no failure, as with {@code | head}. */
  default boolean mayLoseItsReader() {
    return true;
  }
}
