package chesspath.application.port;

import chesspath.domain.Square;
import chesspath.domain.notation.WrittenSquare;
import org.jspecify.annotations.Nullable;

/** One record of an input. */
public record Query(Origin origin, WrittenSquare from, WrittenSquare to, Overrides overrides) {
  /**
   * Reads the squares from text such as {@code e4} or {@code 4,3}. Other text makes the record a
   * rejected one.
   */
  public Query(long line, @Nullable String id, String from, String to, Overrides overrides) {
    this(new Origin(line, id), WrittenSquare.of(from), WrittenSquare.of(to), overrides);
  }

  /** Takes squares that need no reading. */
  public Query(long line, @Nullable String id, Square from, Square to, Overrides overrides) {
    this(
        new Origin(line, id),
        new WrittenSquare.Fixed(from),
        new WrittenSquare.Fixed(to),
        overrides);
  }
}
