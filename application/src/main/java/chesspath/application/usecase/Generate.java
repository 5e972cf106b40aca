package chesspath.application.usecase;

import chesspath.application.port.InputFormat;
import java.util.Iterator;

/** Makes a test set. */
public interface Generate {
  /** The edge cases get a file each; then come so many files of so many random queries. */
  record Plan(int randomFiles, int queriesPerFile, long seed) {}

  /** An input and a right output. The names run from 001. */
  record Test(String name, String input, String answer) {}

  /** The tests in order, each made when it is asked for. */
  Iterator<Test> generate(Problem problem, InputFormat format, Plan plan);
}
