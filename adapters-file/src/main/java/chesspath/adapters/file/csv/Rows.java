package chesspath.adapters.file.csv;

import chesspath.application.port.Lines;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes rows of lines. A row has several lines only if a quoted cell plainly does, so a stray quote
 * costs its own line and no other.
 */
final class Rows {
  private static final String UNCLOSED =
      "a quote that opens in this row is not closed where its cell ends";

  /** The cells of a row, or none and the reason. */
  record Row(long line, List<String> cells, @Nullable String fault) {}

  /** The text is null for a line past the limit. */
  private record Line(long number, @Nullable String text) {}

  private final Lines lines;
  private final RowParser standard;
  private final RowParser lenient;

  /** Lines that were read in search of a closing quote. */
  private final Deque<Line> ahead = new ArrayDeque<>();

  Rows(Lines lines, char separator) {
    this.lines = lines;
    standard = RowParser.standard(separator);
    lenient = RowParser.lenient(separator);
  }

  /** The next row, or null at the end. */
  @Nullable Row next() throws IOException {
    Line line = nextLine();
    if (line == null) {
      return null;
    }
    if (line.text == null) {
      return new Row(line.number, List.of(), Lines.TOO_LONG);
    }
    List<String> cells = standard.cells(line.text);
    if (cells == null) {
      cells = standard.wantedMore() ? withFollowingLines(line.text) : lenient.cells(line.text);
    }
    return cells == null
        ? new Row(line.number, List.of(), UNCLOSED)
        : new Row(line.number, cells, null);
  }

  /** Whether the next row can be had without waiting. */
  boolean ready() {
    return !ahead.isEmpty() || lines.ready();
  }

  /**
   * Reads on to the line that pairs up the quotes, and takes all of it back if that makes no row.
   */
  private @Nullable List<String> withFollowingLines(String first) throws IOException {
    StringBuilder row = new StringBuilder(first);
    Deque<Line> taken = new ArrayDeque<>();
    boolean open = hasOddQuotes(first);
    for (Line line; open && row.length() <= Lines.MAX_BYTES && (line = nextLine()) != null; ) {
      taken.push(line);
      if (line.text == null) {
        break;
      }
      row.append('\n').append(line.text);
      open = !hasOddQuotes(line.text);
    }
    List<String> cells = open ? null : standard.cells(row.toString());
    if (cells == null) {
      taken.forEach(ahead::push);
    }
    return cells;
  }

  private static boolean hasOddQuotes(String text) {
    return (text.length() - text.replace("\"", "").length()) % 2 == 1;
  }

  private @Nullable Line nextLine() throws IOException {
    if (!ahead.isEmpty()) {
      return ahead.pop();
    }
    return lines.next() ? new Line(lines.number(), lines.isTooLong() ? null : lines.text()) : null;
  }
}
