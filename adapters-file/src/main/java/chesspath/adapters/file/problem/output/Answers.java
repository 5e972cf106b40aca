package chesspath.adapters.file.problem.output;

import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.notation.Blanks;
import java.io.IOException;
import java.util.List;

/** The two templates of a query's output, as what they start with and what each goes on with. */
record Answers(List<OutputPart> common, List<OutputPart> solved, List<OutputPart> unreachable) {
  static Answers of(
      Template solvedText,
      List<OutputPart> solved,
      Template unreachableText,
      List<OutputPart> unreachable) {
    int common = 0;
    while (common < Math.min(solved.size(), unreachable.size())
        && solvedText
            .parts()
            .get(common)
            .toString()
            .equals(unreachableText.parts().get(common).toString())) {
      common++;
    }
    return new Answers(
        solved.subList(0, common),
        solved.subList(common, solved.size()),
        unreachable.subList(common, unreachable.size()));
  }

  void write(Result result, TextBuffer out) {
    write(common, result, out);
    write(result.moves() >= 0 ? solved : unreachable, result, out);
  }

  static void write(List<OutputPart> parts, Result result, TextBuffer out) {
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).write(result, out);
    }
  }

  /**
   * Reads one answer by the template that it follows.
   *
   * @param endsWord whether white space comes directly after it, and not a comma, say
   */
  void judge(OutputPart.AnswerReading in, boolean endsWord) throws IOException {
    judge(common, in, endsWord);
    boolean saysSolved = saysSolved(in);
    if (saysSolved) {
      in.referee().reachable();
    } else {
      in.referee().unreachable(in.rightText(unreachable));
    }
    judge(saysSolved ? solved : unreachable, in, endsWord);
  }

  /**
   * Where both templates could follow, as with an unreachable of 0, an output is right if it can
   * be.
   */
  private boolean saysSolved(OutputPart.AnswerReading in) throws IOException {
    if (in.referee().query().moves() < 0) {
      return !mayCome(unreachable, in) && mayCome(solved, in);
    }
    if (!mayCome(unreachable, in)) {
      return true;
    }
    List<String> noRoute = Blanks.words(in.rightText(unreachable));
    boolean isOnlyNoRoute =
        noRoute.size() == 1
            && noRoute.get(0).equalsIgnoreCase(in.text().peek())
            && !solved.isEmpty()
            && solved.get(0) instanceof AnswerNumber number
            && !in.rightText(List.of(number)).equals(noRoute.get(0));
    return mayCome(solved, in) && !isOnlyNoRoute;
  }

  private static boolean mayCome(List<OutputPart> parts, OutputPart.AnswerReading in)
      throws IOException {
    for (OutputPart part : parts) {
      if (!part.isSpace()) {
        return part.mayCome(in);
      }
    }
    return !in.text().isInWord();
  }

  static void judge(List<OutputPart> parts, OutputPart.AnswerReading in, boolean endsWord)
      throws IOException {
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).judge(in, i + 1 == parts.size() ? endsWord : parts.get(i + 1).isSpace());
    }
  }
}
