package chesspath.application.port;

import static java.util.Objects.requireNonNullElse;

import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import chesspath.domain.notation.Blanks;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.Safety;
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
  private @Nullable WrittenSquare from;
  private @Nullable WrittenSquare to;
  private @Nullable Piece piece;
  private @Nullable Board board;
  private @Nullable List<WrittenSquare> blocked;
  private @Nullable Safety safe;
  private @Nullable List<WrittenSquare> via;
  private @Nullable List<WrittenSquare> collect;
  private @Nullable Boolean captures;
  private @Nullable Boolean captureAll;
  private @Nullable Boolean giveCheck;
  private @Nullable String fault;
  private final List<Origin.Extra> extra = new ArrayList<>();

  /** Starts the next record. */
  public void clear() {
    id = fault = null;
    from = to = null;
    piece = null;
    board = null;
    blocked = via = collect = null;
    captures = captureAll = giveCheck = null;
    safe = null;
    extra.clear();
  }

  /** Reads a field from its text. */
  public void set(RecordField field, String text) {
    try {
      switch (field) {
        case ID -> id = text;
        case FROM, TO -> set(field, WrittenSquare.of(text));
        case PIECE -> piece = remembered(pieces, text, Piece::parse);
        case BOARD -> board = remembered(boards, text, Board::parse);
        case BLOCKED, VIA, COLLECT -> set(field, WrittenSquare.parseAll(text));
        case CAPTURES -> captures = yesOrNo(field, text);
        case CAPTURE_ALL -> captureAll = yesOrNo(field, text);
        case GIVE_CHECK -> giveCheck = yesOrNo(field, text);
        case SAFE -> safe = yesOrNo(field, text) ? Safety.ALL : Safety.NONE;
      }
    } catch (NotationException bad) {
      fail(bad.reason());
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

  /** Sets a field that {@link RecordField#holdsSquares}. */
  public void set(RecordField field, List<WrittenSquare> squares) {
    switch (field) {
      case VIA -> via = squares;
      case COLLECT -> collect = squares;
      default -> blocked = squares;
    }
  }

  /** Reads the board as {@link Board#ofRows} does. */
  public void setRows(List<String> rows) {
    try {
      board = Board.ofRows(rows);
    } catch (NotationException bad) {
      fail(bad.reason());
    }
  }

  public void keep(Origin.Extra column) {
    extra.add(column);
  }

  /** Rejects the record, unless the reason is null. */
  public void fail(@Nullable String reason) {
    fault = fault == null ? reason : fault;
  }

  /** What the record has said of itself so far. */
  public Origin origin(long line) {
    return new Origin(line, id, extra.isEmpty() ? List.of() : List.copyOf(extra), null);
  }

  /** Gives the record to a sink, as a query or as a rejection. */
  public void handOver(long line, QuerySink sink) {
    if (fault != null) {
      sink.reject(origin(line), fault);
    } else if (from == null) {
      sink.reject(origin(line), "'from' is missing; expected a square such as e4");
    } else {
      Overrides overrides = new Overrides(piece, board, blocked, safe, null);
      WrittenGoal goal = new WrittenGoal(via, collect, captures, captureAll, giveCheck);
      sink.add(
          new Query(
              origin(line),
              from,
              requireNonNullElse(to, Query.NO_TARGET),
              overrides.isEmpty() ? Overrides.NONE : overrides,
              goal.isEmpty() ? WrittenGoal.NONE : goal));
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
