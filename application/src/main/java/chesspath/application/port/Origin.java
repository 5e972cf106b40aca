package chesspath.application.port;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a record says of itself, and a report repeats.
 *
 * @param line where it starts, counted from 1
 * @param task its own words for a worksheet
 * @param extra its other columns, if they are to be kept
 * @param written its fields but the id, as they were written, for the report of a rejection
 * @param ofCase for a format whose output speaks of cases
 */
public record Origin(
    long line,
    @Nullable String id,
    @Nullable String task,
    List<Column> extra,
    List<Column> written,
    @Nullable InputCase ofCase) {
  /**
   * The case of an input that a query belongs to. A case may have several queries.
   *
   * @param number from 1
   * @param numbers what the case has read, by name
   * @param place of this query among the case's, from 0
   * @param queries how many the case has; a case with none has one all the same, for its output's
   *     sake
   * @param isGroup whether the input lists the case's queries
   */
  public record InputCase(
      long number,
      boolean isLast,
      Map<String, Long> numbers,
      int place,
      int queries,
      boolean isGroup,
      @Nullable FollowUp followUp) {
    /** A case of one query. */
    public InputCase(long number, boolean isLast, Map<String, Long> numbers) {
      this(number, isLast, numbers, 0, 1, /* isGroup= */ false, null);
    }

    public boolean endsWithThisQuery() {
      return place >= queries - 1;
    }
  }

  /**
   * A value with its name.
   *
   * @param isJson whether the value is JSON text, such as a number or an array, and not a string
   */
  public record Column(String name, String value, boolean isJson) {
    public Column(String name, String text) {
      this(name, text, false);
    }
  }

  public Origin(long line, @Nullable String id) {
    this(line, id, null, List.of(), List.of(), null);
  }

  /** A record that is only a start and a target, as they were written. Either may be empty. */
  public static Origin ofEnds(long line, String from, String to) {
    return new Origin(line, null, null, List.of(), ends(from, to), null);
  }

  /** The {@link #written} fields of such a record. */
  public static List<Column> ends(String from, String to) {
    return Stream.of(new Column(RecordField.FROM.key(), from), new Column(RecordField.TO.key(), to))
        .filter(end -> !end.value.isEmpty())
        .toList();
  }

  /** About how many characters it holds. */
  public long length() {
    return (id == null ? 0 : id.length())
        + (task == null ? 0 : task.length())
        + length(extra)
        + length(written);
  }

  private static long length(List<Column> columns) {
    long length = 0;
    for (int i = 0; i < columns.size(); i++) {
      length += columns.get(i).name.length() + columns.get(i).value.length();
    }
    return length;
  }
}
