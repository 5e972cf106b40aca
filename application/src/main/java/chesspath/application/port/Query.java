package chesspath.application.port;

import chesspath.domain.Square;
import chesspath.domain.notation.WrittenSquare;
import org.jspecify.annotations.Nullable;

/**
 * One record of an input.
 *
 * @param to {@link #NO_TARGET} if it names none
 */
public record Query(
    Origin origin, WrittenSquare from, WrittenSquare to, Overrides overrides, WrittenGoal goal) {
  /** Rejects the record, unless its goal needs no target. */
  public static final WrittenSquare NO_TARGET =
      new WrittenSquare.Malformed("'to' is missing; expected a square such as e4");

  /** A query with no goal of its own. */
  public Query(Origin origin, WrittenSquare from, WrittenSquare to, Overrides overrides) {
    this(origin, from, to, overrides, WrittenGoal.NONE);
  }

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
