package chesspath.application.usecase;

import chesspath.application.port.Source;
import org.jspecify.annotations.Nullable;

/** Judges somebody's output. */
public interface Check {
  /**
   * Works out the truth itself. The jury's answer, unless it is null or empty, must be right too.
   */
  Verdict check(
      Problem problem,
      Strictness strictness,
      Solve.Input input,
      Source output,
      @Nullable Source answer,
      int threads);
}
