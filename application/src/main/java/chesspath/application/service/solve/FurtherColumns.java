package chesspath.application.service.solve;

import chesspath.application.port.FileFailure;
import chesspath.application.port.Query;
import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.UsageException;
import chesspath.application.service.batch.OpenInput;
import chesspath.application.service.batch.QueryBatch;
import chesspath.application.usecase.Solve;
import chesspath.domain.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A report that is ready for the goals and the kept columns of its inputs. A table must name them
 * at its start, and the last record may bring a new one, so for a table the inputs may be read
 * twice.
 *
 * @param inputs to be read in place of the given ones
 */
record FurtherColumns(Report report, List<Solve.Input> inputs) {
  private static final int MOST_COLUMNS = 16_000;
  private static final int RECORDS_AT_A_TIME = 1000;

  static FurtherColumns of(
      List<Solve.Input> inputs, ReportFormat.Batches format, boolean optionsHaveGoal) {
    if (!(format instanceof ReportFormat.Table table)) {
      return new FurtherColumns(format.open(), inputs);
    }
    Set<String> names = new LinkedHashSet<>();
    List<Solve.Input> again = new ArrayList<>();
    boolean goals = optionsHaveGoal;
    for (Solve.Input input : inputs) {
      Solve.Input scanned = input.format().keepsColumns() ? scan(input, names) : input;
      GoalLookout lookout = new GoalLookout(scanned);
      goals = goals || lookout.findsGoals(again.isEmpty());
      again.add(lookout.input());
    }
    return new FurtherColumns(table.open(goals, List.copyOf(names)), again);
  }

  private static Solve.Input scan(Solve.Input input, Set<String> names) {
    Solve.Input repeatable;
    try {
      repeatable = new Solve.Input(input.source().repeatable(), input.format());
    } catch (IOException failure) {
      throw new FileFailure("read", input.source().name(), failure);
    }
    QueryBatch batch = new QueryBatch();
    // A failure to read is met again, and reported, when the input is answered.
    for (OpenInput reading = new OpenInput(repeatable); !reading.hasEnded(); ) {
      reading.fill(batch, RECORDS_AT_A_TIME);
      for (int at = 0; at < batch.size(); at++) {
        Query query = batch.query(at);
        if (query != null) {
          query.origin().extra().forEach(column -> names.add(column.name()));
        }
      }
      if (names.size() > MOST_COLUMNS) {
        reading.close();
        throw new UsageException(
            "the records are past the limit of " + Messages.number(MOST_COLUMNS) + " kept columns");
      }
    }
    return repeatable;
  }
}
