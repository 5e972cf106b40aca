package chesspath.adapters.file.csv;

import chesspath.application.port.BadInput;
import chesspath.application.port.Lines;
import chesspath.application.port.RecordField;
import chesspath.domain.Blanks;
import chesspath.domain.Messages;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The header row: its separator, and which column holds which field. */
final class Header {
  private static final int MOST_TITLE_LINES = 100;

  final char separator;
  final int width;
  private final int[] columns = new int[RecordField.values().length];

  private Header(char separator, List<String> names, long line) throws BadInput {
    this.separator = separator;
    width = names.size();
    Arrays.fill(columns, -1);
    for (int column = 0; column < width; column++) {
      RecordField field = RecordField.named(names.get(column));
      String objection = field == null ? RecordField.objectionTo(names.get(column)) : null;
      if (objection != null) {
        throw new BadInput(line, "the column " + objection);
      }
      if (field != null && column(field) >= 0) {
        throw new BadInput(line, "two columns are called '" + field.key() + "'");
      }
      if (field != null) {
        columns[field.index()] = column;
      }
    }
  }

  /** Reads up to the first line that has the columns from and to under any separator. */
  static Header find(Lines lines) throws IOException {
    String separators = ",;\t";
    String first = "";
    while (lines.number() < MOST_TITLE_LINES && lines.next()) {
      String line = lines.isTooLong() ? "" : lines.text();
      first = first.isEmpty() ? Blanks.strip(line) : first;
      if (line.regionMatches(true, 0, "sep=", 0, 4) && line.length() > 4 && line.charAt(4) != '"') {
        separators = line.charAt(4) + separators;
      }
      for (int i = 0; i < separators.length(); i++) {
        List<String> names = cells(line, separators.charAt(i));
        List<@Nullable RecordField> fields = new ArrayList<>();
        names.forEach(name -> fields.add(RecordField.named(name)));
        if (fields.contains(RecordField.FROM) && fields.contains(RecordField.TO)) {
          return new Header(separators.charAt(i), names, lines.number());
        }
      }
    }
    throw new BadInput(
        1,
        "expected a header with the columns from and to, parted by commas, semicolons or tabs, but "
            + (first.isEmpty() ? "the file is empty" : "found " + Messages.quote(first)));
  }

  private static List<String> cells(String line, char separator) {
    try {
      return line.isBlank() ? List.of() : parser(separator).ofSingleCsvRecord(line).getFields();
    } catch (CsvParseException underAnotherSeparator) {
      return List.of();
    }
  }

  static CsvReader.CsvReaderBuilder parser(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .trimWhitespacesAroundQuotes(true);
  }

  private int column(RecordField field) {
    return columns[field.index()];
  }

  /** A row's cell without the blanks around it; null if it is empty or missing. */
  @Nullable String cell(CsvRecord row, RecordField field) {
    int column = column(field);
    String text =
        column < 0 || column >= row.getFieldCount() ? "" : Blanks.strip(row.getField(column));
    return text.isEmpty() ? null : text;
  }
}
