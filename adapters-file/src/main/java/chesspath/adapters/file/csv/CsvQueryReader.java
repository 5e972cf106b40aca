package chesspath.adapters.file.csv;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.BadInput;
import chesspath.application.port.Lines;
import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.port.QueryReader;
import chesspath.application.port.QuerySink;
import chesspath.application.port.RecordField;
import chesspath.domain.Blanks;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Reads the rows below the header. */
final class CsvQueryReader implements QueryReader {
  private static final String UNCLOSED =
      "a quote that opens in this row is not closed where its cell ends";

  /** Ends a table that was copied from a chat window. */
  private static final String FENCE = "```";

  private final Header header;
  private final long headerLine;
  private final Iterator<CsvRecord> rows;
  private long line;

  CsvQueryReader(Header header, Lines lines) {
    this.header = header;
    headerLine = lines.number();
    line = headerLine;
    CsvRecordHandler cells =
        CsvRecordHandler.of(
            limits ->
                limits
                    .maxFields(Lines.MAX_BYTES + 1)
                    .maxFieldSize(Lines.MAX_BYTES)
                    .maxRecordSize(2 * Lines.MAX_BYTES));
    rows =
        Header.parser(header.separator)
            .skipEmptyLines(false)
            .maxBufferSize(2 * Lines.MAX_BYTES)
            .build(cells, new MarkedLines(lines))
            .iterator();
  }

  @Override
  public boolean next(QuerySink sink) throws IOException {
    CsvRecord row = nextRow();
    String last = row.getField(row.getFieldCount() - 1);
    if (last.equals(MarkedLines.END)) {
      return false;
    }
    if (last.endsWith(MarkedLines.END + "\n")) {
      throw new BadInput(line, UNCLOSED);
    }
    if (last.contains(MarkedLines.TOO_LONG)) {
      sink.reject(line, null, Lines.TOO_LONG);
    } else if (hasTextFrom(row, 0) && !(row.getFieldCount() == 1 && last.equals(FENCE))) {
      String id = header.cell(row, RecordField.ID);
      try {
        sink.add(query(row, id));
      } catch (NotationException bad) {
        sink.reject(line, id, String.valueOf(bad.getMessage()));
      }
    }
    return true;
  }

  private CsvRecord nextRow() throws IOException {
    try {
      CsvRecord row = rows.next();
      line = headerLine + row.getStartingLineNumber();
      return row;
    } catch (CsvParseException broken) {
      throw new BadInput(line + 1, UNCLOSED);
    } catch (UncheckedIOException failure) {
      throw requireNonNull(failure.getCause());
    }
  }

  private Query query(CsvRecord row, @Nullable String id) {
    if (hasTextFrom(row, header.width)) {
      throw new NotationException(
          "the row has "
              + row.getFieldCount()
              + " cells and the header "
              + header.width
              + "; put quotes around a cell that holds the separator, as in \"4,3\"");
    }
    if (id != null && id.indexOf('\uFFFD') >= 0) {
      throw new NotationException(
          "the id " + Messages.quote(id) + " is not UTF-8 text; save the file as CSV UTF-8");
    }
    String safe = header.cell(row, RecordField.SAFE);
    Overrides overrides =
        new Overrides(
            header.cell(row, RecordField.PIECE),
            header.cell(row, RecordField.BOARD),
            null,
            header.cell(row, RecordField.BLOCKED),
            safe == null ? null : RecordField.yesOrNo(safe));
    return new Query(
        line, id, square(row, RecordField.FROM), square(row, RecordField.TO), overrides);
  }

  private String square(CsvRecord row, RecordField field) {
    String square = header.cell(row, field);
    if (square == null) {
      throw new NotationException("'" + field.key() + "' is empty; expected a square such as e4");
    }
    return square;
  }

  private static boolean hasTextFrom(CsvRecord row, int first) {
    for (int column = first; column < row.getFieldCount(); column++) {
      if (!Blanks.strip(row.getField(column)).isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
