package chesspath.adapters.file.csv;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.Columns;
import chesspath.application.port.InputFormat;
import chesspath.application.port.JobWriter;
import chesspath.application.port.Lines;
import chesspath.application.port.QueryReader;
import chesspath.application.port.RecordField;
import chesspath.application.port.TextBuffer;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A header with from and to, then a query a row. */
public final class CsvFormat implements InputFormat, CaseWriter, JobWriter {
  private final Columns columns;

  public CsvFormat() {
    this(Columns.USUAL);
  }

  private CsvFormat(Columns columns) {
    this.columns = columns;
  }

  @Override
  public InputFormat with(Columns meanings) {
    return new CsvFormat(meanings);
  }

  @Override
  public boolean keepsColumns() {
    return columns.kept();
  }

  @Override
  public String name() {
    return "csv";
  }

  @Override
  public String description() {
    return "columns from, to and optionally id, piece, board, blocked, safe and goals (.csv, .tsv)";
  }

  @Override
  public boolean claims(String fileName) {
    return fileName.endsWith(".csv") || fileName.endsWith(".tsv");
  }

  @Override
  public QueryReader open(InputStream in) throws IOException {
    Lines lines = new Lines(in);
    return new CsvQueryReader(Header.find(lines, columns), lines);
  }

  @Override
  public Optional<CaseWriter> caseWriter() {
    return Optional.of(this);
  }

  @Override
  public void write(List<Case> cases, TextBuffer out) {
    out.add("from,to\n");
    for (Case query : cases) {
      Cells.addSquares(List.of(query.from()), query.names(), out).add(',');
      Cells.addSquares(List.of(query.to()), query.names(), out).add('\n');
    }
  }

  @Override
  public boolean holdsGoals(InputStream in, long records) throws IOException {
    return Header.find(new Lines(in), columns.quiet()).columns.stream()
        .anyMatch(column -> column.field() != null && column.field().isOfGoal());
  }

  @Override
  public Optional<JobWriter> jobWriter() {
    return Optional.of(this);
  }

  @Override
  public void writeJobs(List<Map<RecordField, Object>> records, TextBuffer out) {
    Cells cells = new Cells();
    out.add(
        records.get(0).keySet().stream()
            .map(RecordField::key)
            .collect(Collectors.joining(",", "", "\n")));
    for (Map<RecordField, Object> record : records) {
      out.add(
          record.values().stream()
              .map(value -> cells.text(value.toString()))
              .collect(Collectors.joining(",", "", "\n")));
    }
  }
}
