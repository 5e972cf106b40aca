package chesspath.application.usecase;

import chesspath.application.port.Destination;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Monitor;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Source;
import chesspath.application.port.Summary;
import java.util.List;

/** Answers every query of some inputs. */
public interface Solve {
  /** A source and its format. */
  record Input(Source source, InputFormat format) {}

  /**
   * The inputs of one report.
   *
   * @param named whether results say which input they came from
   */
  record Job(List<Input> inputs, Destination destination, boolean named) {}

  /** Runs the jobs in order. The bytes written do not depend on the number of threads. */
  Summary solve(
      Problem problem, List<Job> jobs, ReportFormat.Batches report, int threads, Monitor monitor);
}
