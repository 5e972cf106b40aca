package chesspath.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.application.port.Destination;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Monitor;
import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.Source;
import chesspath.application.port.Summary;
import chesspath.application.service.SolveService;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Setting;
import chesspath.application.usecase.Solve;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** Runs {@code solve} with no files involved. */
public final class InMemory {
  /** What a run left behind. */
  public record Run(String report, Summary summary) {}

  private InMemory() {}

  public static Run solve(
      InputFormat format, byte[] input, ReportFormat.Batches report, Problem problem, int threads) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Solve.Input queries =
        new Solve.Input(Source.of("input", new ByteArrayInputStream(input)), format);
    Solve.Job job = new Solve.Job(List.of(queries), Destination.of("report", out), false);
    Summary summary =
        new SolveService().solve(problem, List.of(job), report, threads, Monitor.SILENT);
    return new Run(out.toString(UTF_8), summary);
  }

  /** Each result as LINE:ID:MOVES, or with its error in place of the moves, under the defaults. */
  public static String brief(InputFormat format, byte[] input) {
    ResultEncoder brief =
        (result, out) ->
            out.add(
                result.line()
                    + ":"
                    + result.id()
                    + ":"
                    + (result.error().isEmpty() ? result.moves() : result.error())
                    + "\n");
    return solve(format, input, reportOf(brief), new Problem(Setting.standard(), false, false), 1)
        .report();
  }

  /** A report that uses one encoder for everything. */
  public static ReportFormat.Batches reportOf(ResultEncoder encoder) {
    return formatOf(layout -> encoder);
  }

  /** A format that opens the same report every time. */
  public static ReportFormat.Batches formatOf(Report report) {
    return new ReportFormat.Batches() {
      @Override
      public String name() {
        return "test";
      }

      @Override
      public String description() {
        return "for tests";
      }

      @Override
      public Report open() {
        return report;
      }
    };
  }
}
