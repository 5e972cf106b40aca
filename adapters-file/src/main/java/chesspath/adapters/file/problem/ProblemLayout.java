package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.Layout;
import chesspath.application.port.Origin;
import chesspath.application.port.Referee;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.Words;
import chesspath.domain.Move;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes the answers of a problem by its templates, and has {@link AnswerReader} read them. */
final class ProblemLayout implements Layout {
  private static final Template LINE_END = Template.literal("\n");
  private static final Template MOVES = Template.parse("{moves}");
  private static final Template NOTHING = Template.literal("");

  private final ProblemFile problem;
  private final boolean distances;
  private final boolean hasPath;
  private final boolean hasCount;

  /** What stands around a table of distances; else nothing. */
  private final Template beforeTable;

  private final Template afterTable;

  ProblemLayout(ProblemFile problem) {
    this.problem = problem;
    Template solved = problem.solved();
    int table = solved.indexOf("distances");
    distances = table >= 0;
    hasPath = solved.has("path") || solved.has("steps");
    hasCount = solved.has("count");
    beforeTable = distances ? solved.range(0, table) : NOTHING;
    afterTable = distances ? solved.range(table + 1, solved.parts().size()) : NOTHING;
  }

  @Override
  public boolean needsPath() {
    return hasPath;
  }

  @Override
  public boolean needsCount() {
    return hasCount;
  }

  @Override
  public boolean isReusable() {
    return false;
  }

  @Override
  public Optional<String> objectionTo(Piece piece) {
    if (!problem.solved().has("steps")) {
      return Optional.empty();
    }
    Map<String, Move> steps = StepNames.of(piece, problem.steps());
    if (steps.size() < piece.moves().size()) {
      return Optional.of(
          "the 'steps' of " + problem.name() + " do not name every move of " + piece);
    }
    boolean runTogether = problem.between().steps().parts().isEmpty();
    return runTogether && steps.keySet().stream().map(String::length).distinct().count() > 1
        ? Optional.of(
            "the 'steps' of "
                + problem.name()
                + " have nothing between them, so their names must have one length")
        : Optional.empty();
  }

  @Override
  public void encodeAnswer(Result result, TextBuffer out) {
    if (result.status() == Result.Status.REJECTED) {
      Origin.Case rejected = result.ofCase();
      // The line of answers must still end, and input that broke off has no case.
      out.add(!problem.hasAnswerALine() && (rejected == null || rejected.isLast()) ? "\n" : "");
      return;
    }
    Consumer<Template.Part> values = part -> write(part, result, out);
    before(result).write(out, values);
    answer(result.moves() >= 0).write(out, values);
    if (result.pathCount() != null && !hasCount) {
      out.add(' ').add(result.pathCount().toString());
    }
    if (!result.path().isEmpty() && !hasPath) {
      out.add(' ').add(result.path(), " ", result.names());
    }
    after(result).write(out, values);
  }

  @Override
  public void read(Words output, Referee referee) throws IOException {
    Result truth = referee.query();
    AnswerReader reader =
        new AnswerReader(problem, output, referee, (part, out) -> write(part, truth, out));
    try {
      reader.read(before(truth));
      reader.readEither(answer(true), answer(false));
      reader.readDetails(!hasPath);
      reader.read(after(truth));
      reader.finish();
    } catch (Cursor.Mismatch bad) {
      referee.malformed(bad.expected, bad.found);
    }
  }

  private Template answer(boolean solved) {
    return !solved ? problem.unreachable() : distances ? MOVES : problem.solved();
  }

  /** A table has a result for each square, from the top left. */
  private Template before(Result result) {
    return distances && result.to().x() == 0 && result.to().y() == result.board().height() - 1
        ? beforeTable
        : NOTHING;
  }

  private Template after(Result result) {
    if (distances && result.to().x() < result.board().width() - 1) {
      return problem.between().distances();
    }
    if (distances && result.to().y() > 0) {
      return LINE_END;
    }
    Template ending =
        result.ofCase() == null || result.ofCase().isLast()
            ? LINE_END
            : problem.between().answers();
    return distances ? afterTable.followedBy(ending) : ending;
  }

  private void write(Template.Part part, Result result, TextBuffer out) {
    switch (part.text()) {
      case "moves" -> out.add(result.moves());
      case "squares" -> out.add(result.moves() + 1);
      case "count" -> out.add(String.valueOf(result.pathCount()));
      case "case" -> out.add(requireNonNull(result.ofCase()).number());
      case "from", "from.1", "from.2" ->
          Squares.write(result.from(), part.text(), result.names(), out);
      case "to", "to.1", "to.2" -> Squares.write(result.to(), part.text(), result.names(), out);
      case "path" -> writePath(result, out);
      case "steps" -> writeSteps(result.path(), out);
      default ->
          out.add(requireNonNull(requireNonNull(result.ofCase()).numbers().get(part.text())));
    }
  }

  private void writePath(Result result, TextBuffer out) {
    for (int i = 0; i < result.path().size(); i++) {
      (i > 0 ? problem.between().path() : NOTHING).write(out, none -> {});
      Squares.write(result.path().get(i), "path", result.names(), out);
    }
  }

  private void writeSteps(List<Square> path, TextBuffer out) {
    Map<Move, String> names = new HashMap<>();
    problem.steps().forEach((name, move) -> names.put(move, name));
    for (int i = 1; i < path.size(); i++) {
      (i > 1 ? problem.between().steps() : NOTHING).write(out, none -> {});
      Move step =
          new Move(
              path.get(i).x() - path.get(i - 1).x(),
              path.get(i).y() - path.get(i - 1).y(),
              1,
              0,
              0);
      out.add(requireNonNull(names.get(step)));
    }
  }
}
