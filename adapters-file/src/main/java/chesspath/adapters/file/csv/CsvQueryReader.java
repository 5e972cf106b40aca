package chesspath.adapters.file.csv;

import chesspath.application.port.Lines;
import chesspath.application.port.Origin;
import chesspath.application.port.QueryBuilder;
import chesspath.application.port.QueryReader;
import chesspath.application.port.QuerySink;
import chesspath.application.port.RecordField;
import chesspath.domain.Messages;
import chesspath.domain.notation.Blanks;
import java.io.IOException;
import java.util.List;

/** Reads the rows below the header. */
final class CsvQueryReader implements QueryReader {
  /** Ends a table that was copied from a chat window. */
  private static final List<String> FENCE = List.of("```");

  private final List<Header.Column> columns;
  private final Rows rows;
  private final QueryBuilder query = new QueryBuilder();

  CsvQueryReader(Header header, Lines lines) {
    columns = header.columns;
    rows = new Rows(lines, header.separator);
  }

  @Override
  public boolean next(QuerySink sink) throws IOException {
    Rows.Row row = rows.next();
    if (row == null) {
      return false;
    }
    if (row.fault() != null) {
      sink.reject(row.line(), null, row.fault());
    } else if (hasTextFrom(row.cells(), 0) && !row.cells().equals(FENCE)) {
      read(row.cells());
      query.handOver(row.line(), sink);
    }
    return true;
  }

  @Override
  public boolean ready() {
    return rows.ready();
  }

  private void read(List<String> cells) {
    query.clear();
    if (hasTextFrom(cells, columns.size())) {
      query.fail(
          "the row has "
              + cells.size()
              + " cells and the header "
              + columns.size()
              + "; put quotes around a cell that holds the separator, as in \"4,3\"");
    }
    for (int i = 0; i < columns.size(); i++) {
      Header.Column column = columns.get(i);
      String cell = i < cells.size() ? cells.get(i) : "";
      String text = Blanks.strip(cell);
      if (column.keptAs() != null && (column.named() || !text.isEmpty())) {
        query.keep(new Origin.Column(column.keptAs(), repeated(cell)));
      }
      if (column.field() == null || text.isEmpty()) {
        continue;
      }
      if (column.keptAs() == null) {
        set(column.field(), text);
      } else {
        // A rejection repeats it among the kept columns already.
        query.read(column.field(), text);
      }
    }
  }

  private void set(RecordField field, String text) {
    if (field == RecordField.PIECE && (text.equals("NA") || text.equals("NAN"))) {
      query.fail(
          "the piece '"
              + text
              + "' is ambiguous: it may be a missing value or Betza notation; leave the cell empty, or write AN");
    }
    query.set(field, field == RecordField.ID ? repeated(text) : text);
  }

  /** Text that a report repeats, and that must not come back damaged. */
  private String repeated(String text) {
    if (text.indexOf('\uFFFD') >= 0) {
      query.fail(Messages.quote(text) + " is not UTF-8 text; save the file as CSV UTF-8");
    }
    return text;
  }

  private static boolean hasTextFrom(List<String> cells, int first) {
    for (int column = first; column < cells.size(); column++) {
      if (!Blanks.strip(cells.get(column)).isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
