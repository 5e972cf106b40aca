package chesspath.application.port;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Writes a file of records that {@code solve} can read. */
public interface JobWriter {
  /** Takes records that all have the same fields. A value is a string, or true. */
  void writeJobs(List<Map<RecordField, Object>> records, TextBuffer out) throws IOException;
}
