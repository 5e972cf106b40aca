package chesspath.application.usecase;

import chesspath.application.port.Destination;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Monitor;
import chesspath.application.port.Query;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.Source;
import chesspath.application.port.Summary;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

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

  /**
   * Answers queries that are values already, such as the rows of a database.
   *
   * @param results gets each result in order, from one thread at a time, and may keep it
   */
  void solve(Problem problem, Iterator<Query> queries, int threads, Consumer<Result> results);
}
