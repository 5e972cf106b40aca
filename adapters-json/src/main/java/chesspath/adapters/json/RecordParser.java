package chesspath.adapters.json;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.port.QuerySink;
import chesspath.application.port.RecordField;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one JSON value as a query. A value of the wrong shape is read to its end, and rejected. */
final class RecordParser {
  private static final int MAX_LIST_CHARACTERS = 4 << 20;
  private static final int MOST_KNOWN_KEYS = 256;

  /** What a key means: a field, a slip for one, or nothing. */
  private record Key(@Nullable RecordField field, @Nullable String objection) {}

  private final Map<String, Key> keys = new HashMap<>();
  private final @Nullable String[] texts = new String[RecordField.values().length];
  private @Nullable List<String> rows;
  private @Nullable String error;

  /** Reads the value at the parser's current token. Then {@link #handOver} gives it to a sink. */
  void read(JsonParser json) throws IOException {
    Arrays.fill(texts, null);
    rows = null;
    error = null;
    if (json.currentToken() != JsonToken.START_OBJECT) {
      misfit(json, "the record", "an object with from and to");
      return;
    }
    int seen = 0;
    for (String name; (name = json.nextFieldName()) != null; ) {
      Key key = key(name);
      RecordField field = key.field;
      json.nextToken();
      if (field == null) {
        fail(key.objection == null ? null : "the key " + key.objection);
        json.skipChildren();
      } else {
        fail(
            (seen >> field.index() & 1) == 0
                ? null
                : "the key '" + field.key() + "' is there twice");
        seen |= 1 << field.index();
        texts[field.index()] =
            json.currentToken() == JsonToken.VALUE_NULL ? null : value(json, field);
      }
    }
  }

  private Key key(String name) {
    Key key = keys.get(name);
    if (key == null) {
      key = new Key(RecordField.named(name), RecordField.objectionTo(name));
      if (keys.size() < MOST_KNOWN_KEYS) {
        keys.put(name, key);
      }
    }
    return key;
  }

  private @Nullable String value(JsonParser json, RecordField field) throws IOException {
    boolean array = json.currentToken() == JsonToken.START_ARRAY;
    if (field == RecordField.FROM || field == RecordField.TO) {
      return square(json, field);
    }
    if (array && field == RecordField.BLOCKED) {
      return String.join(" ", list(json, field));
    }
    if (array && field == RecordField.BOARD) {
      rows = list(json, field);
      return null;
    }
    String text = scalar(json, field);
    return text == null || (field != RecordField.ID && text.isBlank()) ? null : text;
  }

  private @Nullable String scalar(JsonParser json, RecordField field) throws IOException {
    return json.currentToken().isScalarValue()
        ? json.getText()
        : misfit(json, "'" + field.key() + "'", "a string");
  }

  private List<String> list(JsonParser json, RecordField field) throws IOException {
    List<String> items = new ArrayList<>();
    long characters = 0;
    while (json.nextToken() != JsonToken.END_ARRAY) {
      String item = field == RecordField.BLOCKED ? square(json, field) : scalar(json, field);
      // Each item is charged for its object too, so that many short ones cannot fill the heap.
      characters += item == null ? 0 : item.length() + 8;
      if (characters > MAX_LIST_CHARACTERS) {
        fail(
            "'"
                + field.key()
                + "' is past the limit of 4 MiB in a record; give a large board as a file");
      } else if (item != null) {
        items.add(item);
      }
    }
    return items;
  }

  private @Nullable String square(JsonParser json, RecordField field) throws IOException {
    if (json.currentToken() == JsonToken.VALUE_STRING) {
      return json.getText();
    }
    String expected = "a square such as \"e4\" or [4, 3]";
    if (json.currentToken() != JsonToken.START_ARRAY) {
      return misfit(json, "'" + field.key() + "'", expected);
    }
    String square = "";
    int count = 0;
    for (; json.nextToken() != JsonToken.END_ARRAY; count = Math.min(count + 1, 3)) {
      if (json.currentToken() != JsonToken.VALUE_NUMBER_INT) {
        misfit(json, "a coordinate of '" + field.key() + "'", "a whole number");
      } else if (count < 2) {
        square = count == 0 ? json.getText() : square + "," + json.getText();
      }
    }
    fail(
        count == 2
            ? null
            : "'" + field.key() + "' does not have two coordinates; expected " + expected);
    return square;
  }

  private @Nullable String misfit(JsonParser json, String what, String expected)
      throws IOException {
    JsonToken token = json.currentToken();
    String found =
        token.isScalarValue()
            ? Messages.quote(json.getText())
            : token == JsonToken.START_ARRAY ? "an array" : "an object";
    fail(what + " is " + found + "; expected " + expected);
    json.skipChildren();
    return null;
  }

  private void fail(@Nullable String reason) {
    error = error == null ? reason : error;
  }

  /** The id of the record last read, even if the reading broke off. */
  @Nullable String id() {
    return text(RecordField.ID);
  }

  void handOver(long line, QuerySink sink) {
    String from = text(RecordField.FROM);
    String to = text(RecordField.TO);
    String safe = text(RecordField.SAFE);
    if (error != null || from == null || to == null) {
      sink.reject(
          line,
          id(),
          requireNonNullElse(
              error,
              "'"
                  + (from == null ? "from" : "to")
                  + "' is missing; expected an object with from and to"));
      return;
    }
    try {
      Overrides overrides =
          new Overrides(
              text(RecordField.PIECE),
              text(RecordField.BOARD),
              rows,
              text(RecordField.BLOCKED),
              safe == null ? null : RecordField.yesOrNo(safe));
      sink.add(new Query(line, id(), from, to, overrides));
    } catch (NotationException bad) {
      sink.reject(line, id(), String.valueOf(bad.getMessage()));
    }
  }

  private @Nullable String text(RecordField field) {
    return texts[field.index()];
  }
}
