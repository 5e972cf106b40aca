package chesspath.application.usecase;

import chesspath.application.port.Destination;
import chesspath.application.port.InputFormat;
import java.util.List;
import java.util.function.Function;

/** Writes a test set. */
public interface Generate {
  /** The edge cases get a file each; then come so many files of so many random queries. */
  record Plan(int randomFiles, int queriesPerFile, long seed) {}

  /**
   * Writes 001.in, 001.ans and so on.
   *
   * @param folder turns all the names into destinations before anything is written
   * @return the number of tests
   */
  int generate(
      Problem problem,
      InputFormat format,
      Plan plan,
      Function<List<String>, List<Destination>> folder);
}
