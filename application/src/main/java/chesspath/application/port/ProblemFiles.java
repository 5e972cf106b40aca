package chesspath.application.port;

import java.util.List;

/** Formats that are described in a file: a user's own, and those of the catalogue. */
public interface ProblemFiles {
  /** Throws {@link UsageException} with the line of a mistake, or {@link FileFailure}. */
  InputFormat read(Source file);

  /** The names of the catalogue's problems. */
  List<String> catalogue();

  /** The file of one of those. */
  Source file(String name);
}
