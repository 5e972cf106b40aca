package chesspath.application.port;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a record says of itself, and a report repeats.
 *
 * @param line where it starts, counted from 1
 * @param extra its other columns, if they are to be kept
 */
public record Origin(long line, @Nullable String id, List<Extra> extra) {
  /**
   * A column that means nothing to the query.
   *
   * @param isJson whether the value is JSON text, such as a number or an array, and not a string
   */
  public record Extra(String name, String value, boolean isJson) {}

  public Origin(long line, @Nullable String id) {
    this(line, id, List.of());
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
