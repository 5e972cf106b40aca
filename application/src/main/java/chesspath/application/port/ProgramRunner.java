package chesspath.application.port;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Builds and runs people's programs, from any number of threads. Closing it ends whatever still
 * runs.
 */
public interface ProgramRunner extends AutoCloseable {
  /** How a run ended. */
  enum Ending {
    EXITED,
    TIMED_OUT,
    FLOODED,
    /** The program was to write a file, and did not. */
    NO_OUTPUT_FILE
  }

  /**
   * One run.
   *
   * @param output what the program wrote, up to the limit
   * @param errors the start of its standard error
   */
  record Run(Ending ending, int exitCode, String output, String errors) {}

  /** A program that is ready to run. */
  interface Program {
    /**
     * Runs it once. The input is on standard input, and in its file if it has a name.
     *
     * @throws NotRunnable if it cannot be started
     */
    Run run(
        String input, Optional<CaseWriter.FileNames> files, Duration timeout, int maxOutputBytes);
  }

  /** A program does not compile or does not start. The message says why. */
  final class NotRunnable extends RuntimeException {
    public NotRunnable(String reason) {
      super(reason);
    }
  }

  /**
   * Makes a program of a command, and builds it if its first word is a source file.
   *
   * @param inOwnFolder whether each run gets an empty folder, in place of the current one
   * @throws NotRunnable if it does not compile
   */
  Program prepare(List<String> command, boolean inOwnFolder);

  @Override
  void close();
}
