package chesspath.application.port;

import static java.util.Objects.requireNonNullElse;

import chesspath.domain.Square;
import chesspath.domain.notation.WrittenSquare;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One record of an input.
 *
 * @param to {@link #NO_TARGET} if it names none
 */
public record Query(Origin origin, WrittenSquare from, WrittenSquare to, Overrides overrides) {
  /** Rejects the record, unless its goal needs no target. */
  public static final WrittenSquare NO_TARGET =
      new WrittenSquare.Malformed("'to' is missing; expected a square such as e4");

  static final WrittenSquare NO_START =
      new WrittenSquare.Malformed("'from' is missing; expected a square such as e4");

  /**
   * Reads the squares from text such as {@code e4} or {@code 4,3}. Other text makes the record a
   * rejected one, and so does null, but for the target of a goal that needs none.
   */
  public Query(
      long line,
      @Nullable String id,
      @Nullable String from,
      @Nullable String to,
      Overrides overrides) {
    this(
        new Origin(
            line,
            id,
            null,
            List.of(),
            Origin.ends(requireNonNullElse(from, ""), requireNonNullElse(to, "")),
            null),
        from == null ? NO_START : WrittenSquare.of(from),
        to == null ? NO_TARGET : WrittenSquare.of(to),
        overrides);
  }

  /** Takes squares that need no reading. Null means what it does for text. */
  public Query(
      long line,
      @Nullable String id,
      @Nullable Square from,
      @Nullable Square to,
      Overrides overrides) {
    this(
        new Origin(line, id),
        from == null ? NO_START : new WrittenSquare.Fixed(from),
        to == null ? NO_TARGET : new WrittenSquare.Fixed(to),
        overrides);
  }

  /** A record that could not be read. Its result is a rejection with this reason. */
  public static Query rejected(long line, @Nullable String id, String reason) {
    return rejected(new Origin(line, id), reason);
  }

  public static Query rejected(Origin origin, String reason) {
    return new Query(origin, new WrittenSquare.Malformed(reason), NO_TARGET, Overrides.NONE);
  }
}
