package chesspath.adapters.file.problem.output;

import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.file.problem.expression.Calculation;
import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Messages;
import chesspath.domain.notation.Blanks;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression in an output. Its value is among those of a result, under its text. */
record CalculatedPart(Calculation calculation) implements OutputPart {
  /** Null in the one of {@code solved} and {@code unreachable} that does not apply. */
  private @Nullable String value(Result result) {
    return result.values().get(calculation.toString());
  }

  @Override
  public void write(Result result, TextBuffer out) {
    out.add(requireNonNullElse(value(result), ""));
  }

  @Override
  public void judge(AnswerReading in, boolean endsWord) throws IOException {
    String right = value(in.referee().query());
    if (right == null) {
      in.text().token(endsWord);
      return;
    }
    List<Template.Part> parts = Template.literal(right).parts();
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).kind() == Template.Kind.SPACE) {
        in.text().expect(parts.get(i));
      } else {
        judgeWord(parts.get(i).text(), right, in, endsWord || i < parts.size() - 1);
      }
    }
  }

  private static void judgeWord(String word, String whole, AnswerReading in, boolean endsWord)
      throws IOException {
    boolean isNumber = word.matches("-?\\d+");
    String found =
        !endsWord && !isNumber && in.text().isAt(word)
            ? in.text().expect(word)
            : in.text().token(endsWord);
    if (found == null) {
      in.referee().malformed(Messages.quote(word), null);
    } else if (!in.referee().isWord(word, found)) {
      in.referee()
          .wrong(
              "says "
                  + Messages.quote(found)
                  + " where "
                  + Messages.quote(word)
                  + " is right"
                  + (whole.equals(word) ? "" : ", in " + Messages.quote(whole)));
    }
  }

  @Override
  public boolean mayCome(AnswerReading in) throws IOException {
    String right = value(in.referee().query());
    if (right == null) {
      // Whatever is not the output for no route claims that there is one.
      return in.referee().query().moves() < 0 && in.text().peek() != null;
    }
    return right.isBlank() || in.text().isAt(Blanks.words(right).get(0));
  }
}
