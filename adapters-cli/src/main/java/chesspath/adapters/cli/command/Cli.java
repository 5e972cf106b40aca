package chesspath.adapters.cli.command;

import chesspath.adapters.cli.terminal.Console;
import chesspath.application.port.FileFailure;
import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.domain.NotationException;
import chesspath.domain.Refusal;
import chesspath.domain.rules.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Runs a command line, and is the one place where failures become exit codes. */
public final class Cli {
  private final List<Command> commands;
  private final Storage storage;
  private final Catalog catalog;
  private final Console console;

  public Cli(List<Command> commands, Storage storage, Catalog catalog, Console console) {
    this.commands = commands;
    this.storage = storage;
    this.catalog = catalog;
    this.console = console;
  }

  /** Returns the exit code, and never throws. */
  public int run(String... args) {
    Command command = new Overview(commands, console);
    String[] rest = args;
    for (Command named : commands) {
      if (args.length > 0 && named.name().equals(args[0])) {
        command = named;
        rest = Arrays.copyOfRange(args, 1, args.length);
      }
    }
    int code = attempt(command, rest);
    console.finish();
    // Last, because a judge reads the verdict of check from the start of standard error.
    for (String problem : catalog.problems()) {
      console.complain(problem);
    }
    return code;
  }

  private int attempt(Command command, String[] args) {
    String title = command instanceof Overview ? command.name() : "chesspath " + command.name();
    try {
      // Only the command in hand is described, since describing them all shows in start-up time.
      Syntax syntax = new Syntax(title);
      command.describe(syntax);
      CommandLine parser = new CommandLine(syntax.spec);
      ParseResult parsed = parser.parseArgs(args);
      if (parsed.isUsageHelpRequested()) {
        console.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
        return Exit.OK;
      }
      return command.run(new Arguments(parsed, storage, catalog, console));
    } catch (CommandLine.ParameterException wrong) {
      return command.fail(console, Exit.USAGE, wrong.getMessage() + "; see '" + title + " --help'");
    } catch (UsageException | NotationException wrong) {
      return command.fail(console, Exit.USAGE, String.valueOf(wrong.getMessage()));
    } catch (Refusal refusal) {
      return command.fail(
          console,
          command instanceof DistancesCommand ? Exit.REJECTED : Exit.FAILED,
          refusal.reason());
    } catch (FileFailure failure) {
      boolean quiet = !(command instanceof CheckCommand) && isClosedPipe(failure.failure());
      return quiet
          ? Exit.OK
          : command.fail(console, Exit.FAILED, String.valueOf(failure.getMessage()));
    } catch (CancellationException interrupted) {
      return command.fail(console, Exit.FAILED, "stopped");
    } catch (OutOfMemoryError full) {
      return command.fail(console, Exit.FAILED, Limits.memory().reason());
    } catch (RuntimeException | Error bug) {
      return command.fail(console, Exit.FAILED, "internal error: " + bug);
    }
  }

  /** Java tells a closed pipe only by a message in the user's language, so cause one to compare. */
  private static boolean isClosedPipe(IOException failure) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException closed) {
      return Objects.equals(closed.getMessage(), failure.getMessage());
    }
  }

  /** All commands in one tree, for the man pages and shell completion. */
  public CommandSpec tree() {
    Syntax syntax = new Syntax("chesspath");
    new Overview(commands, console).describe(syntax);
    return syntax.spec;
  }
}
