package chesspath.application.service.solve;

import chesspath.application.port.Source;
import chesspath.application.usecase.Solve;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Looks for goals in an input before it is answered. In a pipe only the first record counts, since
 * its writer may be waiting for the answer.
 */
final class GoalLookout {
  private Solve.Input input;

  GoalLookout(Solve.Input input) {
    this.input = input;
  }

  /** To be read in place of the given one. */
  Solve.Input input() {
    return input;
  }

  /** Takes whether the input is the first to be read. A later pipe may have no writer yet. */
  boolean findsGoals(boolean isFirst) {
    try {
      if (input.source().size() < 0) {
        return isFirst && findsGoalsInPipe(input.source().open());
      }
      try (InputStream in = input.source().open()) {
        return input.format().holdsGoals(in, Long.MAX_VALUE);
      }
    } catch (IOException metAgainWhenItIsAnswered) {
      return false;
    }
  }

  private boolean findsGoalsInPipe(InputStream pipe) throws IOException {
    InputStream rewindable = new BufferedInputStream(pipe);
    rewindable.mark(Integer.MAX_VALUE);
    input = new Solve.Input(Source.of(input.source().name(), rewindable), input.format());
    try {
      return input.format().holdsGoals(rewindable, 1);
    } finally {
      rewindable.reset();
      rewindable.mark(0);
    }
  }
}
