package chesspath.application.service;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Monitor;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.Summary;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Setting;
import chesspath.application.usecase.Solve;
import chesspath.domain.Piece;
import chesspath.domain.notation.SquareNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks that a request makes sense, then runs it through the {@link Pipeline}. */
public final class SolveService implements Solve {
  @Override
  public Summary solve(
      Problem problem, List<Job> jobs, ReportFormat.Batches report, int threads, Monitor monitor) {
    Map<InputFormat, Routers> routers = new HashMap<>();
    Map<Piece, Routers> byDefaultPiece = new HashMap<>();
    for (Job job : jobs) {
      for (Input input : job.inputs()) {
        InputFormat format = input.format();
        if (!routers.containsKey(format)) {
          byDefaultPiece.putIfAbsent(
              format.defaultPiece(), new Routers(problem.setting(), format.defaultPiece()));
          Routers shared = requireNonNull(byDefaultPiece.get(format.defaultPiece()));
          routers.put(format, shared);
          ResultEncoder encoder =
              new ReportOutput(report.open(), job.destination(), monitor).encoder(format.layout());
          validate(problem.setting(), format, shared, encoder);
        }
      }
    }
    try (SolveRun run = new SolveRun(problem, jobs, report, routers, monitor)) {
      Pipeline.run(run, threads);
      return run.summary();
    }
  }

  /** Throws for options that no record of this format could put right. */
  static void validate(
      Setting setting, InputFormat format, Routers routers, ResultEncoder encoder) {
    if (!format.namesBoards()) {
      routers.standard();
    } else if (setting.board() != null) {
      Routers.withWalls(new SquareNames(setting.board(), setting.coordinates()), setting.blocked());
    }
    Encoding.checkDescribes(encoder, requireNonNullElse(setting.piece(), format.defaultPiece()));
  }
}
