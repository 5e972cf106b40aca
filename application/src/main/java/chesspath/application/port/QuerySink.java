package chesspath.application.port;

import org.jspecify.annotations.Nullable;

/** Takes the records of an input, in order. */
public interface QuerySink {
  /** Adds a query. Whatever is wrong with it becomes a rejected record. */
  void add(Query query);

  /**
   * Adds a query with no id or overrides, and allocates nothing.
   *
   * @param from the start, as a {@link chesspath.domain.PackedSquare}
   * @param fixed whether both squares were written like e4; if not, each holds its two numbers
   */
  void add(long line, long from, long to, boolean fixed);

  /** Adds a record that could not be read, with what was found and what was expected. */
  void reject(Origin origin, String reason);

  default void reject(long line, @Nullable String id, String reason) {
    reject(new Origin(line, id), reason);
  }

  /** How many more records are welcome before {@link QueryReader#next} returns. Only a hint. */
  int room();
}
