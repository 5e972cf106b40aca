package chesspath.adapters.json;

import chesspath.application.port.BadInput;
import chesspath.application.port.QueryReader;
import chesspath.application.port.QuerySink;
import chesspath.application.port.TextInput;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;

/** Reads an array of records, streamed. Bare records and further arrays are read the same way. */
final class ArrayReader implements QueryReader {
  private final JsonParser json;
  private final RecordParser record = new RecordParser();
  private boolean inArray;
  private boolean empty = true;

  ArrayReader(InputStream in) throws IOException {
    json = Jackson.FACTORY.createParser(new PlainSpaces(new TextInput(in)));
  }

  @Override
  public boolean next(QuerySink sink) throws IOException {
    boolean inRecord = false;
    try {
      JsonToken token = json.nextToken();
      if (token == null && empty) {
        throw new BadInput(1, "the file is empty; expected an array of objects with from and to");
      }
      empty = false;
      if (token == (inArray ? JsonToken.END_ARRAY : JsonToken.START_ARRAY)) {
        inArray = !inArray;
      } else if (token != null) {
        long line = json.currentTokenLocation().getLineNr();
        inRecord = true;
        record.read(json);
        record.handOver(line, sink);
      }
      return token != null;
    } catch (JsonProcessingException broken) {
      sink.reject(
          json.currentLocation().getLineNr(),
          inRecord ? record.id() : null,
          Jackson.explain(broken));
      return false;
    }
  }
}
