package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.file.problem.template.Component;
import chesspath.adapters.file.problem.template.SquareSpelling;
import chesspath.application.port.Range;
import java.io.IOException;

/**
 * Stands where both parts of a square have been read, and makes the square of them, or all those of
 * a run.
 */
record Assembly(Role role, boolean isRun) implements InputPart {
  @Override
  public void read(Reading in) throws IOException {
    Range firsts = span(Component.FIRST, in.values());
    Range seconds = span(Component.SECOND, in.values());
    if (firsts.least() > firsts.most() || seconds.least() > seconds.most()) {
      in.values().reject("a run of " + role.name() + " squares ends before it starts");
      return;
    }
    if (isRun) {
      in.values()
          .count(
              (firsts.most() - firsts.least() + 1.0) * (seconds.most() - seconds.least() + 1.0),
              in.text().line());
    }
    for (long first = firsts.least(); first <= firsts.most(); first++) {
      for (long second = seconds.least(); second <= seconds.most(); second++) {
        in.values().add(role, SquareSpelling.ofParts(first, second, in.problem().coordinates()));
      }
    }
  }

  private Range span(Component part, CaseValues values) {
    Long start = requireNonNull(values.part(new SquareKey(role, part, /* isLast= */ false)));
    return new Range(
        start,
        isRun
            ? requireNonNullElse(values.part(new SquareKey(role, part, /* isLast= */ true)), start)
            : start);
  }

  @Override
  public void write(Writing out) {}

  @Override
  public void describe(Variety variety) {
    variety.add(role, new Range(1, isRun ? Integer.MAX_VALUE : 1));
  }
}
