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
import java.util.stream.Collectors;

/** An array of objects. */
public final class JsonFormat implements InputFormat, CaseWriter, JobWriter {
  private final Columns columns;

  public JsonFormat() {
    this(Columns.USUAL);
  }

  private JsonFormat(Columns columns) {
    this.columns = columns;
  }

  @Override
  public InputFormat with(Columns meanings) {
    return new JsonFormat(meanings);
  }

  @Override
  public boolean keepsColumns() {
    return columns.kept();
  }

  @Override
  public String name() {
    return "json";
  }

  @Override
  public String description() {
    return "an array of objects with the keys of the csv columns (.json)";
  }

  @Override
  public boolean claims(String fileName) {
    return fileName.endsWith(".json");
  }

  @Override
  public QueryReader open(InputStream in) throws IOException {
    return new ArrayReader(in, columns);
  }

  @Override
  public Optional<CaseWriter> caseWriter() {
    return Optional.of(this);
  }

  @Override
  public void write(List<Case> cases, TextBuffer out) {
    out.add(cases.stream().map(JsonFormat::object).collect(Collectors.joining(",\n ", "[", "]\n")));
  }

  /** Squares hold nothing that needs escaping. */
  static String object(Case query) {
    return "{\"from\": \""
        + query.names().name(query.from())
        + "\", \"to\": \""
        + query.names().name(query.to())
        + "\"}";
  }

  @Override
  public boolean holdsGoals(InputStream in, long records) throws IOException {
    return GoalFinder.findsIn(new ArrayReader(in, columns.quiet()), records);
  }

  @Override
  public Optional<JobWriter> jobWriter() {
    return Optional.of(this);
  }

  @Override
  public void writeJobs(List<Map<RecordField, Object>> records, TextBuffer out) {
    out.add(records.stream().map(Documents::job).collect(Collectors.joining(",\n ", "[", "]\n")));
  }
}
