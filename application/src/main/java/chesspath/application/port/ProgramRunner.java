package chesspath.application.port;

import java.time.Duration;
import java.util.Optional;

/** Runs somebody's program, from any number of threads. Closing it ends whatever still runs. */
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

  /** Runs the program once. The input is on standard input, and in its file if it has a name. */
  Run run(String input, Optional<CaseWriter.FileNames> files, Duration timeout, int maxOutputBytes);

  @Override
  void close();
}
