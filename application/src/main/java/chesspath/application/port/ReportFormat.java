package chesspath.application.port;

import chesspath.domain.route.DistanceMap;
import java.io.IOException;

/**
 * A way to write answers down. It must be stateless, and implement those of {@link Batches}, {@link
 * Routes} and {@link Distances} that it suits.
 */
public interface ReportFormat extends Named {
  /** The ending, without the dot, of the files that hold this report. */
  default String extension() {
    return name();
  }

  /**
   * For {@code solve}; and for {@code route}, as a batch of one, unless {@link Routes} is there.
   */
  interface Batches extends ReportFormat {
    /** Starts one report. */
    Report open();
  }

  /** For {@code route}. */
  interface Routes extends ReportFormat {
    /** Writes a result that was not rejected. */
    void write(Result route, TextBuffer out) throws IOException;
  }

  /** For {@code distances}. */
  interface Distances extends ReportFormat {
    void write(DistanceMap map, TextBuffer out) throws IOException;
  }
}
