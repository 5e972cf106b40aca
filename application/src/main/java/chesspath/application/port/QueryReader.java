package chesspath.application.port;

import java.io.IOException;

/** Reads one input, a record at a time. */
public interface QueryReader {
  /**
   * Hands the next record, or the next few, to the sink. A bad record goes to {@link
   * QuerySink#reject}, so that the good ones after it are still read.
   *
   * @return whether there may be more
   * @throws BadInput where reading cannot resume
   */
  boolean next(QuerySink sink) throws IOException;

  /** False when {@link #next} might wait for a person or a pipe, so that answers go out first. */
  default boolean ready() {
    return true;
  }
}
