package chesspath.adapters.file.problem.output;

import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import java.io.IOException;

/** The numbers of an answer that the referee judges. */
enum AnswerNumber implements OutputPart {
  MOVES,
  SQUARES,
  COUNT;

  @Override
  public void write(Result result, TextBuffer out) {
    if (this == COUNT) {
      out.add(String.valueOf(result.pathCount()));
    } else {
      out.add(result.moves() + (this == SQUARES ? 1 : 0));
    }
  }

  @Override
  public void judge(AnswerReading in, boolean endsWord) throws IOException {
    String word = in.text().token(endsWord);
    switch (this) {
      case MOVES -> in.referee().moves(word);
      case SQUARES -> in.referee().squares(word);
      case COUNT -> in.referee().count(word);
    }
  }

  @Override
  public boolean mayCome(AnswerReading in) throws IOException {
    String next = in.text().peek();
    return next != null && Character.isDigit(next.charAt(0));
  }
}
