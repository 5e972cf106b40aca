package chesspath.adapters.file.problem.output;

import static java.util.Objects.requireNonNull;

import chesspath.adapters.file.problem.template.Cursor;
import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Move;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The moves of a shortest path in an output, by their names. */
record StepsPart(Map<String, Move> named, Template separator) implements OutputPart {
  /** Why these names cannot tell a piece's paths, if they cannot. */
  Optional<String> objectionTo(Piece piece) {
    if (!Stream.concat(piece.moves().stream(), piece.captures().stream())
        .allMatch(move -> move.range() == 1 && nameOf(move.dx(), move.dy()).isPresent())) {
      return Optional.of("do not name every move of " + piece);
    }
    return separator.parts().isEmpty()
            && stepsOf(piece).keySet().stream().map(String::length).distinct().count() > 1
        ? Optional.of("have nothing between them, so their names must have one length")
        : Optional.empty();
  }

  private Optional<String> nameOf(int dx, int dy) {
    for (Map.Entry<String, Move> step : named.entrySet()) {
      if (step.getValue().dx() == dx && step.getValue().dy() == dy) {
        return Optional.of(step.getKey());
      }
    }
    return Optional.empty();
  }

  /** The named steps that are moves of a piece. */
  private Map<String, Move> stepsOf(Piece piece) {
    Map<String, Move> steps = new LinkedHashMap<>(named);
    steps
        .keySet()
        .retainAll(
            Stream.concat(piece.moves().stream(), piece.captures().stream())
                .flatMap(move -> nameOf(move.dx(), move.dy()).stream())
                .toList());
    return steps;
  }

  @Override
  public void write(Result result, TextBuffer out) {
    List<Square> path = result.path();
    String between = separator.toString();
    for (int i = 1; i < path.size(); i++) {
      out.add(i > 1 ? between : "");
      out.add(
          nameOf(path.get(i).x() - path.get(i - 1).x(), path.get(i).y() - path.get(i - 1).y())
              .orElseThrow());
    }
  }

  @Override
  public void judge(AnswerReading in, boolean endsWord) throws IOException {
    Map<String, Move> steps = stepsOf(in.referee().query().piece());
    for (boolean first = true; in.referee().expectsMove(); first = false) {
      if (!first) {
        in.expect(separator);
      }
      String name = next(steps, in.text());
      if (name == null) {
        throw new Cursor.Mismatch(
            in.text().line(), "one of " + String.join(" ", steps.keySet()), in.text().peek());
      }
      Move step = requireNonNull(steps.get(name));
      in.referee().isWord(name, in.text().expect(name));
      in.referee().step(name, step.dx(), step.dy());
    }
  }

  @Override
  public boolean mayCome(AnswerReading in) throws IOException {
    return in.referee().query().moves() == 0 || next(named, in.text()) != null;
  }

  /**
   * The longest name that the text goes on with. Of two that differ only in case, the exact one.
   */
  private static @Nullable String next(Map<String, Move> steps, Cursor text) throws IOException {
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
}
