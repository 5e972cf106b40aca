package chesspath.application.usecase;

import java.util.Optional;

/** Tells whether an input may be given to contestants. */
public interface Validate {
  /**
   * Where an input first leaves the exact layout, the limits or the promises of its format, and
   * how.
   */
  record Fault(long line, String reason) {}

  Optional<Fault> validate(Setting setting, Solve.Input input);
}
