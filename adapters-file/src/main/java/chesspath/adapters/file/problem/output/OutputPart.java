package chesspath.adapters.file.problem.output;

import chesspath.adapters.file.problem.template.Cursor;
import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.Referee;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.notation.Blanks;
import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One part of an output template, compiled. It writes itself, and reads what somebody wrote in its
 * place.
 */
interface OutputPart {
  void write(Result result, TextBuffer out);

  /**
   * Reads this part, and tells the referee what it claims.
   *
   * @param endsWord whether white space must follow
   */
  void judge(AnswerReading in, boolean endsWord) throws IOException;

  /** Whether the output could go on with this part. */
  boolean mayCome(AnswerReading in) throws IOException;

  default boolean isSpace() {
    return false;
  }

  /** One answer of somebody's output. */
  record AnswerReading(Cursor text, Referee referee) {
    /** Reads text that must be there. */
    void expect(Template fixed) throws IOException {
      for (Template.Part part : fixed.parts()) {
        referee.isWord(part.text(), text.expect(part));
      }
    }

    /** What some parts are in a right output. */
    String rightText(List<OutputPart> parts) {
      TextBuffer right = new TextBuffer();
      parts.forEach(part -> part.write(referee.query(), right));
      return right.toString();
    }
  }

  /** A word, or white space, that stands as it is. */
  record Fixed(Template.Part part) implements OutputPart {
    static List<OutputPart> of(Template fixed) {
      return fixed.parts().stream().<OutputPart>map(Fixed::new).toList();
    }

    @Override
    public void write(Result result, TextBuffer out) {
      out.add(part.text());
    }

    @Override
    public void judge(AnswerReading in, boolean endsWord) throws IOException {
      in.referee.isWord(part.text(), in.text.expect(part));
    }

    @Override
    public boolean mayCome(AnswerReading in) throws IOException {
      return in.text.isAt(part.text());
    }

    @Override
    public boolean isSpace() {
      return part.kind() == Template.Kind.SPACE;
    }
  }

  /** A value that only repeats the input. */
  record Repeated(BiConsumer<Result, TextBuffer> value) implements OutputPart {
    @Override
    public void write(Result result, TextBuffer out) {
      value.accept(result, out);
    }

    @Override
    public void judge(AnswerReading in, boolean endsWord) throws IOException {
      in.expect(Template.literal(in.rightText(List.of(this))));
    }

    @Override
    public boolean mayCome(AnswerReading in) throws IOException {
      return in.text.isAt(Blanks.words(in.rightText(List.of(this))).get(0));
    }
  }
}
