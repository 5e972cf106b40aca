package chesspath.adapters.json;

import chesspath.application.port.Origin;
import chesspath.application.port.Query;
import chesspath.application.port.QueryBuilder;
import chesspath.application.port.RecordField;
import chesspath.application.records.Columns;
import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.notation.WrittenSquare;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one JSON value as a query. A value of the wrong shape is read to its end, and rejected. */
final class RecordParser {
  private static final int MOST_KNOWN_KEYS = 256;
  private static final String A_SQUARE = "a square such as \"e4\" or [4, 3]";

  /**
   * What a key means: a field, or nothing.
   *
   * @param objection why it may not be passed over, if it may not
   * @param mayBeTarget whether that holds only in a record without a target
   */
  private record Key(
      @Nullable RecordField field, @Nullable String objection, boolean mayBeTarget) {}

  private final Columns columns;
  private final Map<String, Key> keys = new HashMap<>();
  private final Set<RecordField> seen = EnumSet.noneOf(RecordField.class);
  private final QueryBuilder query = new QueryBuilder();

  RecordParser(Columns columns) {
    this.columns = columns;
  }

  /** Reads the value at the parser's current token into {@link #query}. */
  void read(Tokens json) throws IOException {
    query.clear();
    seen.clear();
    if (json.current() != JsonToken.START_OBJECT) {
      misfit(json, "the record", "an object with from and to");
      return;
    }
    String objectionWithoutTarget = null;
    for (String name; (name = json.parser().nextFieldName()) != null; ) {
      Key key = key(name);
      JsonToken value = json.next();
      if (key.field == null) {
        if (key.mayBeTarget) {
          objectionWithoutTarget = key.objection;
        } else {
          query.fail(key.objection);
        }
        passOver(json, name);
      } else if (!seen.add(key.field)) {
        query.fail("the key " + Messages.quote(name) + " is there twice");
        json.skipValue();
      } else if (key.field == RecordField.TASK && value != JsonToken.VALUE_STRING) {
        // Only text is a task. Any other value is the user's own data.
        passOver(json, name);
      } else if (columns.keeps(key.field)) {
        set(json, key.field);
        passOver(json, name);
      } else if (value != JsonToken.VALUE_NULL) {
        setAsWritten(json, key.field);
      }
    }
    query.fail(seen.contains(RecordField.TO) ? null : objectionWithoutTarget);
  }

  /** The record last read, as far as the reading got. */
  QueryBuilder query() {
    return query;
  }

  private Key key(String name) {
    Key key = keys.get(name);
    if (key == null) {
      RecordField field = columns.field(name);
      String objection = field == null ? columns.passOver(name, /* hasTarget= */ false) : null;
      boolean mayBeTarget =
          objection != null && columns.passOver(name, /* hasTarget= */ true) == null;
      key = new Key(field, objection == null ? null : "the key " + objection, mayBeTarget);
      if (keys.size() < MOST_KNOWN_KEYS) {
        keys.put(name, key);
      }
    }
    return key;
  }

  private void passOver(Tokens json, String name) throws IOException {
    if (!columns.kept()) {
      json.skipValue();
    } else if (json.current() == JsonToken.VALUE_STRING) {
      query.keep(new Origin.Column(name, json.text()));
    } else {
      json.startCopy();
      json.skipValue();
      String value = json.endCopy();
      if (value == null) {
        failAsTooLong(Messages.quote(name));
      } else {
        query.keep(new Origin.Column(name, value, /* isJson= */ true));
      }
    }
  }

  private void setAsWritten(Tokens json, RecordField field) throws IOException {
    if (json.current() == JsonToken.VALUE_STRING) {
      query.noteWritten(field, json.text(), /* isJson= */ false);
      set(json, field);
      return;
    }
    json.startCopy();
    set(json, field);
    String copy = json.endCopy();
    if (copy != null) {
      query.noteWritten(field, copy, /* isJson= */ true);
    }
  }

  private void set(Tokens json, RecordField field) throws IOException {
    boolean isArray = json.current() == JsonToken.START_ARRAY;
    if (field.shape() == RecordField.Shape.SQUARE) {
      boolean isEmpty = json.current() == JsonToken.VALUE_STRING && json.text().isBlank();
      query.set(field, isEmpty && field == RecordField.TO ? Query.NO_TARGET : square(json, field));
    } else if (isArray && field.shape() == RecordField.Shape.SQUARES) {
      query.set(field, squares(json, field));
    } else if (isArray && field == RecordField.BOARD) {
      query.setRows(rows(json));
    } else {
      String text = scalar(json, field);
      if (field == RecordField.ID || !text.isBlank()) {
        query.read(field, text);
      }
    }
  }

  private String scalar(Tokens json, RecordField field) throws IOException {
    return json.current().isScalarValue() ? json.text() : misfit(json, quoted(field), "a string");
  }

  private List<String> rows(Tokens json) throws IOException {
    List<String> rows = new ArrayList<>();
    long characters = 0;
    while (json.next() != JsonToken.END_ARRAY) {
      String row = scalar(json, RecordField.BOARD);
      // Each item is charged for its object too, so that many short ones cannot fill the heap.
      characters += row.length() + 8;
      if (characters > Tokens.MAX_CHARACTERS) {
        failAsTooLong(quoted(RecordField.BOARD));
      } else {
        rows.add(row);
      }
    }
    return rows;
  }

  private List<WrittenSquare> squares(Tokens json, RecordField field) throws IOException {
    List<WrittenSquare> squares = new ArrayList<>();
    while (json.next() != JsonToken.END_ARRAY) {
      WrittenSquare square = square(json, field);
      if (square instanceof WrittenSquare.Malformed malformed) {
        query.fail(malformed.reason());
      } else if (squares.size() >= Tokens.MAX_CHARACTERS / 8) {
        failAsTooLong(quoted(field));
      } else {
        squares.add(square);
      }
    }
    return squares;
  }

  private WrittenSquare square(Tokens json, RecordField field) throws IOException {
    if (json.current() == JsonToken.VALUE_STRING) {
      return WrittenSquare.of(json.text());
    }
    if (json.current().isNumeric()) {
      return new WrittenSquare.Index(wholeNumber(json, field, Long.MAX_VALUE));
    }
    if (json.current() != JsonToken.START_ARRAY) {
      return new WrittenSquare.Malformed(misfit(json, quoted(field), A_SQUARE));
    }
    int[] numbers = new int[3];
    int count = 0;
    for (; json.next() != JsonToken.END_ARRAY; count = Math.min(count + 1, 3)) {
      numbers[Math.min(count, 2)] = (int) wholeNumber(json, field, Integer.MAX_VALUE);
    }
    query.fail(
        count == 2 ? null : quoted(field) + " does not have two coordinates; expected " + A_SQUARE);
    return new WrittenSquare.Pair(numbers[0], numbers[1]);
  }

  /** To JSON Schema, and to whatever keeps numbers as doubles, 4.0 is a whole number. */
  private long wholeNumber(Tokens json, RecordField field, long most) throws IOException {
    JsonParser parser = json.parser();
    if (json.current() == JsonToken.VALUE_NUMBER_INT
        && parser.getNumberType() == JsonParser.NumberType.INT) {
      return parser.getIntValue();
    }
    BigDecimal number = json.current().isNumeric() ? decimal(json.text()) : null;
    if (number == null || number.stripTrailingZeros().scale() > 0) {
      misfit(
          json,
          "a coordinate of " + quoted(field),
          json.current() == JsonToken.VALUE_STRING
              ? "a whole number without quotes"
              : "a whole number");
    } else if (number.abs().compareTo(BigDecimal.valueOf(most)) > 0) {
      query.fail(
          Messages.quote(json.text())
              + " is past the limit of "
              + Messages.number(Board.MAX_SIDE)
              + " for coordinates");
    } else {
      return number.longValue();
    }
    return 0;
  }

  private static @Nullable BigDecimal decimal(String text) {
    // BigDecimal holds no exponent of more than nine digits.
    return text.matches(".*[eE][-+]?\\d{9,}") ? null : new BigDecimal(text);
  }

  /** Rejects the record for the value at hand, reads to the value's end, and returns the reason. */
  private String misfit(Tokens json, String what, String expected) throws IOException {
    JsonToken token = json.current();
    String found =
        token.isScalarValue()
            ? Messages.quote(json.text())
            : token == JsonToken.START_ARRAY ? "an array" : "an object";
    String reason = what + " is " + found + "; expected " + expected;
    query.fail(reason);
    json.skipValue();
    return reason;
  }

  private void failAsTooLong(String what) {
    query.fail(what + " is past the limit of 4 MiB in a record; give a large board as a file");
  }

  private static String quoted(RecordField field) {
    return "'" + field.key() + "'";
  }
}
