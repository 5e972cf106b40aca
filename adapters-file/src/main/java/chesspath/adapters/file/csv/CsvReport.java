package chesspath.adapters.file.csv;

import chesspath.adapters.file.text.DistanceRows;
import chesspath.application.port.Layout;
import chesspath.application.port.Mark;
import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.domain.route.DistanceMap;
import chesspath.domain.route.Goal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields of the JSON report as fixed columns; and for distances, the board as a sheet. */
public final class CsvReport
    implements ReportFormat.Table, ReportFormat.Distances, ReportFormat.Marks {
  private static final String HEADER =
      "line,id,file,piece,from,to,status,moves,path,pathCount,error";

  private static final String GOAL_HEADER = ",via,collect,captures,captureAll,giveCheck";

  @Override
  public String name() {
    return "csv";
  }

  @Override
  public String description() {
    return "a row for each query, for spreadsheets";
  }

  @Override
  public boolean startsReport(String firstLine) {
    return firstLine.startsWith(HEADER);
  }

  @Override
  public Report open(boolean goals, List<String> keptColumns) {
    String header = goals ? HEADER + GOAL_HEADER : HEADER;
    return new Report() {
      @Override
      public void begin(TextBuffer out) {
        Set<String> taken = new HashSet<>(List.of(header.split(",", -1)));
        Cells cells = new Cells();
        out.add(header);
        for (String name : keptColumns) {
          String distinct = name;
          while (!taken.add(distinct)) {
            distinct = "extra." + distinct;
          }
          out.add(',').add(cells.text(distinct));
        }
        out.add('\n');
      }

      @Override
      public ResultEncoder encoder(@Nullable Layout layout) {
        return keptColumns.isEmpty()
            ? new FixedColumns(goals, "\n")
            : withKeptColumns(goals, keptColumns);
      }
    };
  }

  private static ResultEncoder withKeptColumns(boolean goals, List<String> names) {
    FixedColumns fixed = new FixedColumns(goals, "");
    return (result, out) -> {
      fixed.encode(result, out);
      Map<String, String> values = new HashMap<>();
      result.extra().forEach(column -> values.put(column.name(), column.value()));
      names.forEach(name -> out.add(',').add(fixed.cells.text(values.get(name))));
      out.add('\n');
    };
  }

  @Override
  public void write(DistanceMap map, TextBuffer out) {
    DistanceRows.write(map, ',', out);
  }

  @Override
  public void write(List<Mark> marks, TextBuffer out) {
    Cells cells = new Cells();
    out.add("submission,passed,tests,verdict,reason\n");
    for (Mark mark : marks) {
      out.add(cells.text(mark.submission())).add(',').add(mark.passed()).add(',').add(mark.tests());
      out.add(',').add(mark.verdict().name()).add(',').add(cells.text(mark.reason())).add('\n');
    }
  }

  private static final class FixedColumns implements ResultEncoder.Split {
    private final Cells cells = new Cells();
    private final String ending;

    private final boolean goals;

    FixedColumns(boolean goals, String ending) {
      this.goals = goals;
      this.ending = ending;
    }

    @Override
    public void encodeOrigin(Result result, TextBuffer out) {
      out.add(result.line()).add(',').add(cells.text(result.id())).add(',');
      out.add(cells.text(result.file())).add(',');
    }

    @Override
    public void encodeAnswer(Result result, TextBuffer out) {
      if (result.status() == Result.Status.REJECTED) {
        out.add(",,,rejected,,,,")
            .add(cells.text(result.error()))
            .add(goals ? ",,,,," : "")
            .add(ending);
        return;
      }
      out.add(cells.text(result.piece().name())).add(',');
      Cells.addSquares(List.of(result.from()), result.names(), out).add(',');
      Goal goal = result.goal();
      Cells.addSquares(
              goal.target().isPresent() ? List.of(result.to()) : List.of(), result.names(), out)
          .add(',');
      out.add(result.status().label()).add(',');
      if (result.moves() >= 0) {
        out.add(result.moves());
      }
      Cells.addSquares(result.path(), result.names(), out.add(',')).add(',');
      out.add(result.pathCount() == null ? "" : result.pathCount().toString()).add(',');
      if (goals) {
        Cells.addSquares(goal.via(), result.names(), out.add(','));
        Cells.addSquares(goal.stars(), result.names(), out.add(','));
        for (boolean asked : List.of(goal.captures(), goal.capturesAll(), goal.givesCheck())) {
          out.add(asked ? ",true" : ",");
        }
      }
      out.add(ending);
    }
  }
}
