package chesspath.application.port;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a record says of itself, and a report repeats.
 *
 * @param line where it starts, counted from 1
 * @param extra its other columns, if they are to be kept
 * @param ofCase for a format whose output speaks of cases
 */
public record Origin(long line, @Nullable String id, List<Extra> extra, @Nullable Case ofCase) {
  /**
   * The case of an input that a query belongs to. A case may have several queries.
   *
   * @param number from 1
   * @param numbers what the case has read, by name
   */
  public record Case(long number, boolean isLast, Map<String, Long> numbers) {}

  /**
   * A column that means nothing to the query.
   *
   * @param isJson whether the value is JSON text, such as a number or an array, and not a string
   */
  public record Extra(String name, String value, boolean isJson) {}

  public Origin(long line, @Nullable String id) {
    this(line, id, List.of(), null);
  }

  /** About how many characters it holds. */
  public long length() {
    long length = id == null ? 0 : id.length();
    for (int i = 0; i < extra.size(); i++) {
      length += extra.get(i).name.length() + extra.get(i).value.length();
    }
    return length;
  }
}
