package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.BadInput;
import java.io.IOException;

/**
 * One part of an input template, compiled. It reads and writes itself, and tells what of it may
 * vary.
 */
interface InputPart {
  /** Throws {@link Cursor.Mismatch} or {@link BadInput} where the input does not fit. */
  void read(Reading in) throws IOException;

  void write(Writing out);

  default void describe(Variety variety) {}

  /** Words and white space that stand as they are. */
  record Fixed(Template fixed) implements InputPart {
    @Override
    public void read(Reading in) throws IOException {
      in.text().expect(fixed);
    }

    @Override
    public void write(Writing out) {
      out.text.add(fixed.toString());
    }
  }
}
