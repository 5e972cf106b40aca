package chesspath.application.port;

import static java.util.Objects.requireNonNullElse;

import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import chesspath.domain.notation.Blanks;
import chesspath.domain.notation.WrittenSquare;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts a {@link Query} together field by field, for one reader. The first fault rejects it. */
public final class QueryBuilder {
  private static final int MOST_REMEMBERED = 64;
  private static final int LONGEST_REMEMBERED = 1 << 14;

  /** Records tend to repeat a few pieces and boards, which are then read only once. */
  private final Map<String, Piece> pieces = new HashMap<>();

  private final Map<String, Board> boards = new HashMap<>();

  private @Nullable String id;
  private @Nullable String task;
  private @Nullable WrittenSquare from;
  private @Nullable WrittenSquare to;
  private Overrides overrides = Overrides.NONE;
  private @Nullable String fault;
  private final List<Origin.Column> written = new ArrayList<>();
  private final List<Origin.Column> extra = new ArrayList<>();

  /** Starts the next record. */
  public void clear() {
    id = task = fault = null;
    from = to = null;
    overrides = Overrides.NONE;
    written.clear();
    extra.clear();
  }

  /** Reads a field from its text. */
  public void set(RecordField field, String text) {
    noteWritten(field, text, /* isJson= */ false);
    read(field, text);
  }

  /**
   * Notes how a field was written, for the report of a rejection. {@link #set(RecordField, String)}
   * does so itself.
   */
  public void noteWritten(RecordField field, String text, boolean isJson) {
    if (field != RecordField.ID) {
      written.add(new Origin.Column(field.key(), text, isJson));
    }
  }

  /** Reads a field from text that stands for what was written. */
  public void read(RecordField field, String text) {
    try {
      switch (field.shape()) {
        case SQUARE -> set(field, WrittenSquare.of(text));
        case SQUARES -> set(field, WrittenSquare.parseAll(text));
        case SWITCH -> overrides = overrides.with(field, yesOrNo(field, text));
        case TEXT -> readText(field, text);
      }
    } catch (NotationException bad) {
      fail(bad.reason());
    }
  }

  private void readText(RecordField field, String text) {
    switch (field) {
      case PIECE -> overrides = overrides.with(remembered(pieces, text, Piece::parse));
      case BOARD -> overrides = overrides.with(remembered(boards, text, Board::parse));
      case TASK -> task = text;
      default -> id = text;
    }
  }

  /** Sets the start or the target. */
  public void set(RecordField end, WrittenSquare square) {
    if (end == RecordField.FROM) {
      from = square;
    } else {
      to = square;
    }
  }

  /** Sets a field of {@link RecordField.Shape#SQUARES}. */
  public void set(RecordField field, List<WrittenSquare> squares) {
    overrides = overrides.with(field, squares);
  }

  /** Reads the board as {@link Board#ofRows} does. */
  public void setRows(List<String> rows) {
    try {
      overrides = overrides.with(Board.ofRows(rows));
    } catch (NotationException bad) {
      fail(bad.reason());
    }
  }

  public void keep(Origin.Column column) {
    extra.add(column);
  }

  /** Rejects the record, unless the reason is null. */
  public void fail(@Nullable String reason) {
    fault = fault == null ? reason : fault;
  }

  /** What the record has said of itself so far. */
  public Origin origin(long line) {
    return new Origin(
        line,
        id,
        task,
        extra.isEmpty() ? List.of() : List.copyOf(extra),
        List.copyOf(written),
        null);
  }

  /** Gives the record to a sink, as a query or as a rejection. */
  public void handOver(long line, QuerySink sink) {
    if (fault != null) {
      sink.reject(origin(line), fault);
    } else {
      sink.add(
          new Query(
              origin(line),
              requireNonNullElse(from, Query.NO_START),
              requireNonNullElse(to, Query.NO_TARGET),
              overrides));
    }
  }

  private static <T> T remembered(Map<String, T> known, String text, Function<String, T> parser) {
    T value = known.get(text);
    if (value == null) {
      value = parser.apply(text);
      if (known.size() == MOST_REMEMBERED || text.length() > LONGEST_REMEMBERED) {
        known.clear();
      }
      known.put(text, value);
    }
    return value;
  }

  private static boolean yesOrNo(RecordField field, String text) {
    return switch (Blanks.strip(text).toLowerCase(Locale.ROOT)) {
      case "true", "yes", "y", "1", "1.0" -> true;
      case "false", "no", "n", "0", "0.0" -> false;
      default ->
          throw new NotationException(
              field.key() + " is " + Messages.quote(text) + "; expected true or false");
    };
  }
}
