package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.Referee;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.Words;
import chesspath.domain.Move;
import chesspath.domain.notation.Blanks;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.WrittenSquare;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads somebody's answer to one query by the templates, and tells the referee what it claims. */
final class AnswerReader {
  private final ProblemFile problem;
  private final Words output;
  private final Cursor text;
  private final Referee referee;

  /** Writes the value of a placeholder that only repeats the input. */
  private final BiConsumer<Template.Part, TextBuffer> repeated;

  AnswerReader(
      ProblemFile problem,
      Words output,
      Referee referee,
      BiConsumer<Template.Part, TextBuffer> repeated) {
    this.problem = problem;
    this.output = output;
    text = new Cursor(output, Cursor.Spacing.WORDS);
    this.referee = referee;
    this.repeated = repeated;
  }

  /** Reads what the two templates have in common, and then the one that the output goes on with. */
  void readEither(Template solved, Template unreachable) throws IOException {
    int common = 0;
    while (common < Math.min(solved.parts().size(), unreachable.parts().size())
        && solved.parts().get(common).isSameAs(unreachable.parts().get(common))) {
      common++;
    }
    read(solved.range(0, common));
    Template ifSolved = solved.range(common, solved.parts().size());
    Template ifNot = unreachable.range(common, unreachable.parts().size());
    // Where both could follow, as with an unreachable of 0, the output gets the benefit of the
    // doubt.
    boolean isSolved = referee.query().moves() >= 0;
    boolean contradicts =
        !mayFollow(isSolved ? ifSolved : ifNot) && mayFollow(isSolved ? ifNot : ifSolved);
    boolean saysSolved = isSolved != contradicts;
    if (saysSolved) {
      referee.reachable();
    } else {
      TextBuffer words = new TextBuffer();
      ifNot.write(words, part -> repeated.accept(part, words));
      referee.unreachable(words.toString());
    }
    read(saysSolved ? ifSolved : ifNot);
  }

  private boolean mayFollow(Template template) throws IOException {
    for (Template.Part part : template.parts()) {
      if (part.kind() == Template.Kind.TEXT) {
        return text.isAt(part.text());
      }
      if (part.kind() == Template.Kind.PLACEHOLDER) {
        String next = text.peek();
        return switch (part.text()) {
          case "moves", "squares", "count" -> next != null && Character.isDigit(next.charAt(0));
          case "steps" -> referee.query().moves() == 0 || nextStep(problem.steps()) != null;
          case "path" ->
              text.isAt(Blanks.words(known(new Template.Part(part.kind(), "from", ""))).get(0));
          default -> text.isAt(Blanks.words(known(part)).get(0));
        };
      }
    }
    return !text.isInWord();
  }

  void read(Template template) throws IOException {
    List<Template.Part> parts = template.parts();
    for (int i = 0; i < parts.size(); i++) {
      Template.Part part = parts.get(i);
      boolean endsWord =
          i + 1 == parts.size() ? endsInSpace() : parts.get(i + 1).kind() == Template.Kind.SPACE;
      switch (part.kind() == Template.Kind.PLACEHOLDER ? part.text() : "") {
        case "" -> referee.isWord(part.text(), text.expect(part));
        case "moves" -> referee.moves(text.token(endsWord));
        case "squares" -> referee.moves(String.valueOf(text.number(part) - 1));
        case "count" -> referee.count(text.token(endsWord));
        case "path" -> readPath(part);
        case "steps" -> readSteps();
        default -> read(Template.literal(known(part)));
      }
    }
  }

  /** Whether white space follows an answer directly, and not a comma, say. */
  private boolean endsInSpace() {
    ProblemFile.Separators between = problem.between();
    return !problem.asksForDistances()
        && between.answers().parts().get(0).kind() == Template.Kind.SPACE;
  }

  private String known(Template.Part part) {
    TextBuffer value = new TextBuffer();
    repeated.accept(part, value);
    return value.toString();
  }

  private void readPath(Template.Part part) throws IOException {
    Coordinates coordinates = referee.query().names().coordinates();
    for (boolean first = true; first || referee.expectsMove(); first = false) {
      if (!first) {
        read(problem.between().path());
      }
      if (coordinates == Coordinates.USUAL) {
        referee.square(text.letters(part, true));
      } else {
        WrittenSquare square = Squares.read(text, coordinates, part);
        if (square instanceof WrittenSquare.Malformed malformed) {
          referee.wrong(malformed.reason());
        }
        referee.square(square.toString());
      }
    }
  }

  private void readSteps() throws IOException {
    Map<String, Move> steps = StepNames.of(referee.query().piece(), problem.steps());
    for (boolean first = true; referee.expectsMove(); first = false) {
      if (!first) {
        read(problem.between().steps());
      }
      String name = nextStep(steps);
      if (name == null) {
        throw new Cursor.Mismatch(
            text.line(), "one of " + String.join(" ", steps.keySet()), text.peek());
      }
      Move step = requireNonNull(steps.get(name));
      referee.isWord(name, text.expect(name));
      referee.step(name, step.dx(), step.dy());
    }
  }

  /**
   * The longest name that the text goes on with. Of two that differ only in case, the exact one.
   */
  private @Nullable String nextStep(Map<String, Move> steps) throws IOException {
    String best = null;
    for (String name : steps.keySet()) {
      if (text.isAt(name)
          && (best == null
              || name.length() > best.length()
              || (name.length() == best.length()
                  && requireNonNull(text.peek()).startsWith(name)))) {
        best = name;
      }
    }
    return best;
  }

  /** Reads the count and the path that options add after the answer. */
  void readDetails(boolean withPath) throws IOException {
    if (withPath) {
      referee.details(output);
    } else if (referee.expectsCount()) {
      referee.count(output.next());
    }
  }

  void finish() throws IOException {
    text.finish("the end of the answer");
  }
}
