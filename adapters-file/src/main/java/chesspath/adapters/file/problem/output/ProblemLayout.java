package chesspath.adapters.file.problem.output;

import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.file.problem.template.Cursor;
import chesspath.adapters.file.problem.template.Separators;
import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.Layout;
import chesspath.application.port.Origin;
import chesspath.application.port.Referee;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.Words;
import chesspath.domain.Piece;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes and judges the output of a problem: its answers, and what stands between them. */
public final class ProblemLayout implements Layout {
  private static final List<OutputPart> LINE_END = OutputPart.Fixed.of(Template.literal("\n"));
  private static final Origin.InputCase ONLY_CASE =
      new Origin.InputCase(1, /* isLast= */ true, Map.of());

  private final String name;
  private final Output output;
  private final List<OutputPart> solved;
  private final boolean hasPath;
  private final boolean hasCount;
  private final boolean hasAnswerALine;
  private final List<OutputPart> betweenAnswers;
  private final List<OutputPart> betweenCases;
  private final List<OutputPart> betweenDistances;

  public ProblemLayout(String name, Output output, Separators between) {
    this.name = name;
    this.output = output;
    solved = output.answers == null ? List.of() : output.answers.solved();
    hasPath =
        solved.stream().anyMatch(part -> part instanceof PathPart || part instanceof StepsPart);
    hasCount = solved.contains(AnswerNumber.COUNT);
    hasAnswerALine = between.answers().toString().equals("\n");
    betweenAnswers = OutputPart.Fixed.of(between.answers());
    betweenCases = OutputPart.Fixed.of(between.cases());
    betweenDistances = OutputPart.Fixed.of(between.distances());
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
    for (OutputPart part : solved) {
      if (part instanceof StepsPart steps) {
        return steps.objectionTo(piece).map(reason -> "the 'steps' of " + name + " " + reason);
      }
    }
    return Optional.empty();
  }

  @Override
  public void encodeAnswer(Result result, TextBuffer out) {
    Origin.InputCase inCase = inCase(result);
    if (result.status() == Result.Status.REJECTED) {
      // The line of answers must still end.
      boolean endsLine =
          inCase.isLast() || (inCase.endsWithThisQuery() && betweenCases.equals(LINE_END));
      out.add(!hasAnswerALine && endsLine ? "\n" : "");
      return;
    }
    Answers.write(inCase.place() == 0 ? output.before : List.of(), result, out);
    if (output.answers != null && inCase.queries() > 0) {
      output.answers.write(result, out);
    }
    if (result.pathCount() != null && !hasCount) {
      out.add(' ').add(result.pathCount().toString());
    }
    if (!result.path().isEmpty() && !hasPath) {
      out.add(' ').add(result.path(), " ", result.names());
    }
    Answers.write(after(result), result, out);
  }

  @Override
  public void read(Words text, Referee referee) throws IOException {
    OutputPart.AnswerReading in =
        new OutputPart.AnswerReading(new Cursor(text, Cursor.Spacing.WORDS), referee);
    Origin.InputCase inCase = inCase(referee.query());
    List<OutputPart> after = after(referee.query());
    try {
      Answers.judge(inCase.place() == 0 ? output.before : List.of(), in, /* endsWord= */ false);
      if (output.answers != null && inCase.queries() > 0) {
        output.answers.judge(in, !output.isTable() && after.get(0).isSpace());
      } else if (referee.query().moves() < 0) {
        referee.unreachable("");
      }
      if (!hasPath) {
        referee.details(text);
      } else if (referee.expectsCount()) {
        referee.count(text.next());
      }
      Answers.judge(after, in, /* endsWord= */ true);
      in.text().finish("the end of the answer");
    } catch (Cursor.Mismatch bad) {
      referee.malformed(bad.expected, bad.found);
    }
  }

  /** Input that broke off has no case. */
  private static Origin.InputCase inCase(Result result) {
    return requireNonNullElse(result.ofCase(), ONLY_CASE);
  }

  /** What follows the answer to a query. */
  private List<OutputPart> after(Result result) {
    Origin.InputCase inCase = inCase(result);
    // Where the output has no answers, the paths and counts that the user asks for get lines of
    // their own.
    List<OutputPart> afterDetails =
        output.answers == null && (result.pathCount() != null || !result.path().isEmpty())
            ? LINE_END
            : List.of();
    if (!inCase.endsWithThisQuery()) {
      if (output.answers == null) {
        return afterDetails;
      }
      return !output.isTable()
          ? betweenAnswers
          : result.to().x() < result.board().width() - 1 ? betweenDistances : LINE_END;
    }
    List<OutputPart> ending = inCase.isLast() ? LINE_END : betweenCases;
    if (output.after.isEmpty() && afterDetails.isEmpty()) {
      boolean hasNoLine =
          inCase.queries() == 0
              && hasAnswerALine
              && ending.equals(LINE_END)
              && (output.before.isEmpty() || output.before.get(output.before.size() - 1).isSpace());
      return hasNoLine ? List.of() : ending;
    }
    return Stream.of(afterDetails, output.after, ending).flatMap(List::stream).toList();
  }
}
