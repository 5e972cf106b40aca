package chesspath.adapters.json;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.Columns;
import chesspath.application.port.InputFormat;
import chesspath.application.port.JobWriter;
import chesspath.application.port.QueryReader;
import chesspath.application.port.RecordField;
import chesspath.application.port.TextBuffer;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One object a line. */
public final class JsonLinesFormat implements InputFormat, CaseWriter, JobWriter {
  private final Columns columns;

  public JsonLinesFormat() {
    this(Columns.USUAL);
  }

  private JsonLinesFormat(Columns columns) {
    this.columns = columns;
  }

  @Override
  public InputFormat with(Columns meanings) {
    return new JsonLinesFormat(meanings);
  }

  @Override
  public boolean keepsColumns() {
    return columns.kept();
  }

  @Override
  public String name() {
    return "jsonl";
  }

  @Override
  public String description() {
    return "one such object a line (.jsonl, .ndjson)";
  }

  @Override
  public boolean claims(String fileName) {
    return fileName.endsWith(".jsonl") || fileName.endsWith(".ndjson");
  }

  @Override
  public QueryReader open(InputStream in) {
    return new LineReader(in, columns);
  }

  @Override
  public Optional<CaseWriter> caseWriter() {
    return Optional.of(this);
  }

  @Override
  public void write(List<Case> cases, TextBuffer out) {
    cases.forEach(query -> out.add(JsonFormat.object(query)).add('\n'));
  }

  @Override
  public boolean holdsGoals(InputStream in, long records) throws IOException {
    return GoalFinder.findsIn(new LineReader(in, columns.quiet()), records);
  }

  @Override
  public Optional<JobWriter> jobWriter() {
    return Optional.of(this);
  }

  @Override
  public void writeJobs(List<Map<RecordField, Object>> records, TextBuffer out) {
    records.forEach(record -> out.add(Documents.job(record)).add('\n'));
  }
}
