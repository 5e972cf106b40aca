package chesspath.adapters.file.problem.output;

import chesspath.adapters.file.problem.template.Component;
import chesspath.adapters.file.problem.template.SquareSpelling;
import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.Referee;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.notation.WrittenSquare;
import java.io.IOException;

/** The squares of a shortest path in an output, with both ends. */
record PathPart(SquareSpelling spelling, Template separator) implements OutputPart {
  @Override
  public void write(Result result, TextBuffer out) {
    spelling.write(result.path(), separator, result.names(), out);
  }

  @Override
  public void judge(AnswerReading in, boolean endsWord) throws IOException {
    Referee referee = in.referee();
    for (boolean first = true; first || referee.expectsMove(); first = false) {
      if (!first) {
        in.expect(separator);
      }
      WrittenSquare square =
          spelling.read(
              in.text(),
              referee.query().names().coordinates(),
              "{path}",
              file -> referee.isWord(spelling.inItsCase(file), file));
      if (square instanceof WrittenSquare.Malformed malformed) {
        referee.wrong(malformed.reason());
      }
      referee.square(square.toString());
    }
  }

  @Override
  public boolean mayCome(AnswerReading in) throws IOException {
    return new Repeated(
            (query, out) -> spelling.write(Component.WHOLE, query.from(), query.names(), out))
        .mayCome(in);
  }
}
