package chesspath.adapters.json;

import chesspath.application.port.Lines;
import chesspath.application.port.QueryReader;
import chesspath.application.port.QuerySink;
import chesspath.application.port.TextInput;
import chesspath.domain.Blanks;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;

/** Reads a record a line. Each line has a parser of its own, so a broken one costs only itself. */
final class LineReader implements QueryReader {
  private final Lines lines;
  private final RecordParser record = new RecordParser();

  LineReader(InputStream in) {
    lines = new Lines(new PlainSpaces(new TextInput(in)));
  }

  @Override
  public boolean next(QuerySink sink) throws IOException {
    if (!lines.next()) {
      return false;
    }
    if (lines.isTooLong()) {
      sink.reject(lines.number(), null, Lines.TOO_LONG);
    } else if (!lines.isBlank()) {
      readLine(sink);
    }
    return true;
  }

  private void readLine(QuerySink sink) throws IOException {
    int start = Blanks.skip(lines.bytes(), lines.start(), lines.end());
    boolean inRecord = false;
    try (JsonParser json =
        Jackson.FACTORY.createParser(lines.bytes(), start, lines.end() - start)) {
      inRecord = json.nextToken() != null;
      if (inRecord) {
        record.read(json);
        if (json.nextToken() == null) {
          record.handOver(lines.number(), sink);
        } else {
          sink.reject(
              lines.number(),
              record.id(),
              "the line holds more than one JSON value; expected one object");
        }
      }
    } catch (JsonProcessingException broken) {
      boolean array = lines.bytes()[start] == '[' || lines.bytes()[start] == ']';
      String advice = array ? "; an array of records needs --format json" : "";
      sink.reject(lines.number(), inRecord ? record.id() : null, Jackson.explain(broken) + advice);
    }
  }

  @Override
  public boolean ready() {
    return lines.ready();
  }
}
