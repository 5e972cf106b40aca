package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.template.Component;
import chesspath.adapters.file.problem.template.Cursor;
import chesspath.application.port.BadInput;
import chesspath.application.port.Range;
import chesspath.domain.NotationException;
import java.io.IOException;
import java.util.List;

/**
 * An input that is being read.
 *
 * @param exact whether white space and limits count
 * @param values takes what is read
 */
record Reading(ProblemFile problem, Cursor text, boolean exact, CaseValues values) {
  private static final Range ANY = new Range(Long.MIN_VALUE, Long.MAX_VALUE);

  Reading into(CaseValues others) {
    return new Reading(problem, text, exact, others);
  }

  void read(List<InputPart> parts) throws IOException {
    for (InputPart part : parts) {
      part.read(this);
    }
  }

  /** Throws {@link BadInput} if limits count, and a number is past its own. */
  long limited(String name, long number) throws BadInput {
    Range limit = limit(name);
    if (!limit.contains(number)) {
      throw outside(name, number, limit);
    }
    return number;
  }

  /** The same for one coordinate of a square. */
  long limited(Role role, Component part, long number) throws BadInput {
    return exact
        ? limited(
            role.name() + part.suffix,
            role.namesCoordinates() ? limited(role.name(), number) : number)
        : number;
  }

  Range limit(String name) throws BadInput {
    try {
      return exact ? problem.limits().of(name, values::findNumber, ANY) : ANY;
    } catch (NotationException bad) {
      throw new BadInput(text.line(), bad.reason());
    }
  }

  BadInput outside(String name, Number number, Range limit) {
    return new BadInput(text.line(), name + " is " + number + ", outside its limits " + limit);
  }
}
