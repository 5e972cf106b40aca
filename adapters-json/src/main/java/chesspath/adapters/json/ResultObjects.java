package chesspath.adapters.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.application.port.Origin;
import chesspath.application.port.RecordField;
import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.route.Goal;
import chesspath.domain.route.Objective;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes a result as one object, in two parts: where the record came from, and its answer. Jackson
 * writes the answer as a whole object, whose opening brace becomes the comma between the parts.
 */
final class ResultObjects implements ResultEncoder.Split {
  private static final byte[] LINE = "{\"line\":".getBytes(UTF_8);
  private static final byte[] ID = ",\"id\":".getBytes(UTF_8);
  private static final byte[] FILE = ",\"file\":".getBytes(UTF_8);

  /** Lets one generator write to whichever buffer is in use. */
  private static final class Relay extends OutputStream {
    TextBuffer out = new TextBuffer();
    boolean dropsBrace;

    @Override
    public void write(byte[] bytes, int start, int length) {
      int dropped = dropsBrace ? 1 : 0;
      dropsBrace = false;
      out.write(bytes, start + dropped, length - dropped);
    }

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }
  }

  private final Relay relay = new Relay();
  private final JsonGenerator json = Jackson.FACTORY.createGenerator(relay);
  private final byte[] opening;
  private final String ending;

  /** Takes what goes before and after each object. */
  ResultObjects(String before, String after) throws IOException {
    opening = new TextBuffer().add(before).add(LINE).toByteArray();
    ending = after;
  }

  @Override
  public void encodeOrigin(Result result, TextBuffer out) throws IOException {
    out.add(opening).add(result.line());
    addText(ID, result.id(), out);
    addText(FILE, result.file(), out);
    if (!result.extra().isEmpty()) {
      addExtra(result.extra(), out);
    }
  }

  private void addExtra(List<Origin.Column> columns, TextBuffer out) throws IOException {
    relay.out = out.add(",\"extra\":");
    json.writeStartObject();
    writeColumns(columns);
    json.writeEndObject();
    json.flush();
  }

  private void writeColumns(List<Origin.Column> columns) throws IOException {
    for (Origin.Column column : columns) {
      json.writeFieldName(column.name());
      if (column.isJson()) {
        json.writeRawValue(column.value());
      } else {
        json.writeString(column.value());
      }
    }
  }

  private void addText(byte[] key, @Nullable String text, TextBuffer out) throws IOException {
    if (text != null) {
      relay.out = out.add(key);
      json.writeString(text);
      json.flush();
    }
  }

  @Override
  public void encodeAnswer(Result result, TextBuffer out) throws IOException {
    relay.out = out.add(',');
    relay.dropsBrace = true;
    json.writeStartObject();
    if (result.status() == Result.Status.REJECTED) {
      writeColumns(result.written());
      json.writeStringField("status", result.status().label());
      json.writeStringField("error", result.error());
    } else {
      json.writeStringField("piece", result.piece().name());
      json.writeStringField("from", result.names().name(result.from()));
      writeGoal(result, out);
      json.writeStringField("status", result.status().label());
    }
    if (result.status() == Result.Status.SOLVED) {
      writeRoute(result, out);
    }
    if (!result.values().isEmpty()) {
      json.writeObjectFieldStart("values");
      for (Map.Entry<String, String> value : result.values().entrySet()) {
        json.writeStringField(value.getKey(), value.getValue());
      }
      json.writeEndObject();
    }
    json.writeEndObject();
    json.flush();
    out.add(ending);
  }

  private void writeGoal(Result result, TextBuffer out) throws IOException {
    Goal goal = result.goal();
    SquareNames names = result.names();
    Optional<Square> target = result.target();
    if (target.isPresent()) {
      json.writeStringField("to", names.name(target.get()));
    }
    for (RecordField field : goal.isPlain() ? List.<RecordField>of() : RecordField.OF_GOALS) {
      Optional<Objective> objective = field.in(goal);
      if (objective.isPresent() && field.shape() == RecordField.Shape.SWITCH) {
        json.writeBooleanField(field.key(), true);
      } else if (objective.isPresent()) {
        writeSquares(field.key(), objective.get().squares(), names, out);
      }
    }
  }

  private void writeSquares(String key, List<Square> squares, SquareNames names, TextBuffer out)
      throws IOException {
    if (!squares.isEmpty()) {
      // Squares need no escaping, and a path has too many to make a string of each.
      json.writeArrayFieldStart(key);
      json.flush();
      out.add('"').add(squares, "\",\"", names).add('"');
      json.writeEndArray();
    }
  }

  private void writeRoute(Result result, TextBuffer out) throws IOException {
    json.writeNumberField("moves", result.moves());
    writeSquares("path", result.path(), result.names(), out);
    if (result.promotion().isPresent()) {
      json.writeStringField("promotion", result.promotion().get().name());
    }
    if (result.pathCount() != null) {
      json.writeStringField("pathCount", result.pathCount().toString());
    }
    if (!result.omitted().isEmpty()) {
      json.writeArrayFieldStart("omitted");
      for (String reason : result.omitted()) {
        json.writeString(reason);
      }
      json.writeEndArray();
    }
  }
}
