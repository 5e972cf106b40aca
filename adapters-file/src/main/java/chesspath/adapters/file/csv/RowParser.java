package chesspath.adapters.file.csv;

import chesspath.application.port.Lines;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.io.Reader;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Splits one row at a time into cells. FastCSV is given that row alone, so it never reads ahead.
 */
final class RowParser {
  private final CsvReader.CsvReaderBuilder settings;
  private final Feed feed = new Feed();
  private @Nullable Iterator<CsvRecord> records;

  private RowParser(CsvReader.CsvReaderBuilder settings, char separator) {
    this.settings =
        settings
            .fieldSeparator(separator)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .skipEmptyLines(false);
  }

  /** For cells that are quoted whole or not at all, with any blanks around the quotes. */
  static RowParser standard(char separator) {
    return new RowParser(CsvReader.builder().trimWhitespacesAroundQuotes(true), separator);
  }

  /** Also for text that goes on after a closing quote, which spreadsheets add to the cell. */
  static RowParser lenient(char separator) {
    return new RowParser(CsvReader.builder().allowExtraCharsAfterClosingQuote(true), separator);
  }

  /** The cells, or null if the row's quotes do not suit this parser. */
  @Nullable List<String> cells(String row) {
    Iterator<CsvRecord> parser = records == null ? newParser() : records;
    records = null;
    feed.offer(row);
    try {
      List<String> cells = parser.next().getFields();
      if (!feed.isUsedExactly()) {
        return null;
      }
      records = parser;
      return cells;
    } catch (CsvParseException misplacedQuote) {
      return null;
    }
  }

  /** Whether the last row ended inside quotes. */
  boolean wantedMore() {
    return feed.ranOut;
  }

  private Iterator<CsvRecord> newParser() {
    CsvRecordHandler handler = CsvRecordHandler.of(limits -> limits.maxFields(Lines.MAX_BYTES + 1));
    return settings.build(handler, feed).iterator();
  }

  private static final class Feed extends Reader {
    private String text = "";
    private int at;
    boolean ranOut;

    void offer(String row) {
      text = row + "\n";
      at = 0;
      ranOut = false;
    }

    boolean isUsedExactly() {
      return at == text.length() && !ranOut;
    }

    @Override
    public int read(char[] into, int start, int length) {
      int count = Math.min(length, text.length() - at);
      text.getChars(at, at + count, into, start);
      at += count;
      ranOut = count == 0;
      return ranOut ? -1 : count;
    }

    @Override
    public void close() {}
  }
}
