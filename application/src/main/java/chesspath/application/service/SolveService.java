package chesspath.application.service;

import chesspath.application.port.Monitor;
import chesspath.application.port.Query;
import chesspath.application.port.QueryReader;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.Summary;
import chesspath.application.service.answer.Details;
import chesspath.application.service.answer.RouterCache;
import chesspath.application.service.batch.OpenInput;
import chesspath.application.service.batch.OrderedResults;
import chesspath.application.service.batch.Pipeline;
import chesspath.application.service.solve.SolveRun;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Solve;
import chesspath.domain.route.MemoryBudget;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Answers every query of some inputs. */
public final class SolveService implements Solve {
  private final MemoryBudget budget;

  /** A service that may use most of the Java heap. */
  public SolveService() {
    this(HeapBudget.ofThisProcess());
  }

  public SolveService(MemoryBudget budget) {
    this.budget = budget;
  }

  @Override
  public Summary solve(
      Problem problem, List<Job> jobs, ReportFormat.Batches report, int threads, Monitor monitor) {
    try (SolveRun run = new SolveRun(problem, jobs, report, budget, monitor)) {
      new Pipeline<>(run, threads, budget).run();
      return run.summary();
    }
  }

  @Override
  public void solve(
      Problem problem, Iterator<Query> queries, int threads, Consumer<Result> results) {
    QueryReader reader =
        sink -> {
          if (queries.hasNext()) {
            sink.add(queries.next());
          }
          return queries.hasNext();
        };
    RouterCache routers = new RouterCache(problem.setting(), budget);
    Details details = new Details(problem.paths(), problem.counts());
    new Pipeline<>(
            new OrderedResults(new OpenInput(reader), routers, details, results), threads, budget)
        .run();
  }
}
