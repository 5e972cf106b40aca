package chesspath.application.usecase;

import chesspath.application.port.InputFormat;
import java.util.Iterator;
import java.util.OptionalInt;

/** Makes a test set. */
public interface Generate {
  /**
   * The edge cases get a file each; then come random files, and the largest inputs.
   *
   * @param queriesPerFile in a random file; empty to vary it
   */
  record Plan(int randomFiles, OptionalInt queriesPerFile, long seed) {}

  /** An input and a right output. */
  record Test(String input, String answer) {}

  /** The tests in order, each made when it is asked for. */
  Iterator<Test> generate(Problem problem, InputFormat format, Plan plan);
}
