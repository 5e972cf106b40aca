package chesspath.adapters.file.csv;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.BadInput;
import chesspath.application.port.Lines;
import chesspath.application.port.RecordField;
import chesspath.application.records.Columns;
import chesspath.domain.Messages;
import chesspath.domain.notation.Blanks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The header row: its separator, and what each column holds. */
final class Header {
  private static final int MOST_TITLE_LINES = 100;

  /**
   * One column.
   *
   * @param keptAs its name in the report, if it is to be kept
   * @param named whether the header gives it a name
   */
  record Column(@Nullable RecordField field, @Nullable String keptAs, boolean named) {}

  final char separator;
  final List<Column> columns = new ArrayList<>();

  private Header(char separator, List<String> names, Columns meanings, long line) throws BadInput {
    this.separator = separator;
    Set<RecordField> fields = EnumSet.noneOf(RecordField.class);
    Set<String> taken = new HashSet<>();
    boolean hasTarget = names.stream().anyMatch(name -> meanings.field(name) == RecordField.TO);
    for (String cell : names) {
      String name = Blanks.strip(cell);
      RecordField field = meanings.field(name);
      String objection = field == null ? meanings.passOver(name, hasTarget) : null;
      if (objection != null) {
        throw new BadInput(line, "the column " + objection);
      }
      if (field != null && !fields.add(field)) {
        throw new BadInput(
            line, "two columns are called " + Messages.quote(meanings.nameOf(field)));
      }
      String distinct =
          !name.isEmpty() && taken.add(name)
              ? name
              : (name + " column " + (columns.size() + 1)).strip();
      columns.add(new Column(field, meanings.keeps(field) ? distinct : null, !name.isEmpty()));
    }
    for (RecordField field : meanings.renamed().keySet()) {
      if (!fields.contains(field)) {
        throw new BadInput(
            line,
            "there is no column " + Messages.quote(meanings.nameOf(field)) + " for " + field.key());
      }
    }
  }

  /** Reads up to the first line that has the columns from and to under any separator. */
  static Header find(Lines lines, Columns meanings) throws IOException {
    String separators = ",;\t";
    String first = "";
    while (lines.number() < MOST_TITLE_LINES && lines.next()) {
      String line = lines.isTooLong() ? "" : lines.text();
      first = first.isEmpty() ? Blanks.strip(line) : first;
      if (line.regionMatches(true, 0, "sep=", 0, 4) && line.length() > 4 && line.charAt(4) != '"') {
        separators = line.charAt(4) + separators;
      }
      for (int i = 0; i < separators.length(); i++) {
        List<String> names =
            requireNonNullElse(RowParser.standard(separators.charAt(i)).cells(line), List.of());
        List<@Nullable RecordField> fields = new ArrayList<>();
        names.forEach(name -> fields.add(meanings.field(name)));
        if (fields.contains(RecordField.FROM)
            && (!meanings.needsTarget()
                || fields.stream()
                    .anyMatch(
                        field ->
                            field == RecordField.TO
                                || (field != null && RecordField.OF_GOALS.contains(field))))) {
          return new Header(separators.charAt(i), names, meanings, lines.number());
        }
      }
    }
    throw new BadInput(
        1,
        "expected a header with the columns "
            + meanings.nameOf(RecordField.FROM)
            + " and "
            + meanings.nameOf(RecordField.TO)
            + ", parted by commas, semicolons or tabs, but "
            + (first.isEmpty()
                ? "the file is empty"
                : "found " + Messages.quote(first) + "; --column from=NAME takes another name"));
  }
}
