package chesspath.application.service.answer;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.Inquiry;
import chesspath.application.port.Origin;
import chesspath.application.port.Query;
import chesspath.application.port.Result;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.Answer;
import chesspath.domain.route.Detail;
import chesspath.domain.route.Goal;
import chesspath.domain.route.Mover;
import chesspath.domain.route.Router;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A result that can be filled in again for each record, so that a batch allocates nothing. */
public final class MutableResult implements Result {
  private long index;
  private long line;
  private @Nullable Origin origin;
  private @Nullable Query query;
  private @Nullable String file;
  private @Nullable Router router;
  private long from;
  private long to;

  /** Null if the target is all that is asked for. */
  private @Nullable Goal goal;

  private Status status = Status.REJECTED;
  private String error = "";
  private long moves;
  private List<Square> path = List.of();
  private @Nullable BigInteger pathCount;
  private Optional<Piece> promotion = Optional.empty();
  private Map<String, String> values = Map.of();
  private List<String> omitted = List.of();

  /** Sets where the next record stands in its report. */
  public void place(long placeInReport, @Nullable String input) {
    index = placeInReport;
    file = input;
  }

  /** Starts a record that has a line and nothing else to say of itself. */
  public void origin(long bareLine) {
    line = bareLine;
    query = null;
    origin = null;
  }

  public void origin(Origin record) {
    origin(record.line());
    origin = record;
  }

  /** Starts a record whose squares stand in for any fields that it has not noted as written. */
  void origin(Query record) {
    origin(record.origin());
    query = record;
  }

  public void reject(String reason) {
    moves(-1);
    status = Status.REJECTED;
    error = reason;
  }

  void query(Router answering, long start, long target) {
    router = answering;
    from = start;
    to = target;
    goal = null;
  }

  void query(Router answering, Square start, Goal asked) {
    query(answering, PackedSquare.of(start), PackedSquare.of(asked.target().orElse(start)));
    goal = asked;
  }

  /** A copy for one route in a list of them. */
  Result withPath(long place, List<Square> route) {
    MutableResult copy = new MutableResult();
    copy.place(place, file);
    copy.origin(line);
    copy.query(router(), from(), goal());
    copy.answer(
        new Answer.Solved(
            moves,
            route,
            Optional.empty(),
            route.get(route.size() - 1),
            mover().promotion(route, goal())));
    return copy;
  }

  @Override
  public Goal goal() {
    return goal != null ? goal : Goal.reach(to());
  }

  void values(Map<String, String> workedOut) {
    values = workedOut;
  }

  @Override
  public Map<String, String> values() {
    return values;
  }

  @Override
  public Inquiry inquiry() {
    return new RouterInquiry(router(), from(), goal());
  }

  public Router router() {
    return requireNonNull(router, "a rejected record has no board");
  }

  /** Takes an answer with no details. */
  void moves(long fewest) {
    status = fewest < 0 ? Status.UNREACHABLE : Status.SOLVED;
    moves = fewest;
    error = "";
    path = List.of();
    pathCount = null;
    promotion = Optional.empty();
    values = Map.of();
    omitted = List.of();
  }

  void answer(Answer answer) {
    if (answer instanceof Answer.Refused refused) {
      reject(refused.reason());
    } else {
      moves(answer instanceof Answer.Solved solved ? solved.moves() : -1);

      add(Detail.PATH, answer);
      add(Detail.COUNT, answer);
    }
  }

  void add(Detail detail, Answer answer) {
    if (answer instanceof Answer.Refused refused) {
      omitted = new ArrayList<>(omitted);
      omitted.add(
          "the " + detail.name().toLowerCase(Locale.ROOT) + " is left out: " + refused.reason());
    } else if (answer instanceof Answer.Solved solved) {
      if (detail == Detail.PATH) {
        // A rule for ties may choose a path with another end.
        path = solved.path();
        to = PackedSquare.of(solved.end());
        promotion = solved.promotion();
      }
      pathCount = detail == Detail.COUNT ? solved.pathCount().orElse(null) : pathCount;
    }
  }

  @Override
  public long index() {
    return index;
  }

  @Override
  public long line() {
    return line;
  }

  @Override
  public @Nullable String id() {
    return origin == null ? null : origin.id();
  }

  @Override
  public List<Origin.Column> extra() {
    return origin == null ? List.of() : origin.extra();
  }

  @Override
  public Origin.@Nullable InputCase ofCase() {
    return origin == null ? null : origin.ofCase();
  }

  @Override
  public @Nullable String file() {
    return file;
  }

  @Override
  public Status status() {
    return status;
  }

  @Override
  public String error() {
    return error;
  }

  @Override
  public Mover mover() {
    return router().mover(from());
  }

  @Override
  public SquareNames names() {
    return router().names();
  }

  @Override
  public Square from() {
    return PackedSquare.unpack(from);
  }

  @Override
  public Square to() {
    return PackedSquare.unpack(to);
  }

  @Override
  public long moves() {
    return moves;
  }

  @Override
  public List<Square> path() {
    return path;
  }

  @Override
  public @Nullable BigInteger pathCount() {
    return pathCount;
  }

  @Override
  public Optional<Piece> promotion() {
    return promotion;
  }

  @Override
  public List<String> omitted() {
    return omitted;
  }

  @Override
  public List<Origin.Column> written() {
    if (origin != null
        && origin.written().isEmpty()
        && query != null
        && !(query.from() instanceof WrittenSquare.Malformed)) {
      String target = query.to() instanceof WrittenSquare.Malformed ? "" : query.to().toString();
      return Origin.ends(query.from().toString(), target);
    }
    return origin == null ? List.of() : origin.written();
  }

  @Override
  public @Nullable String task() {
    return origin == null ? null : origin.task();
  }
}
