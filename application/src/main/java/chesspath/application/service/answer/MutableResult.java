package chesspath.application.service.answer;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.Origin;
import chesspath.application.port.Result;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.route.Answer;
import chesspath.domain.route.Detail;
import chesspath.domain.route.Goal;
import chesspath.domain.route.Mover;
import chesspath.domain.route.Request;
import chesspath.domain.route.Router;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A result that can be filled in again for each record, so that a batch allocates nothing. */
public final class MutableResult implements Result {
  private long index;
  private long line;
  private @Nullable Origin origin;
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
  private List<String> omitted = List.of();

  /** Sets where the next record stands in its report. */
  public void place(long placeInReport, @Nullable String input) {
    index = placeInReport;
    file = input;
  }

  /** Starts a record that has a line and nothing else to say of itself. */
  public void origin(long bareLine) {
    line = bareLine;
    origin = null;
  }

  public void origin(Origin record) {
    line = record.line();
    origin = record;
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

  /** Takes the path's last square for the target. */
  void endWithPath(boolean keepsPath) {
    to = path.isEmpty() ? to : PackedSquare.of(path.get(path.size() - 1));
    path = keepsPath ? path : List.of();
  }

  /** Becomes the next result of a list of routes. */
  Result withNextPath(List<Square> next) {
    index += path.isEmpty() ? 0 : 1;
    path = next;
    endWithPath(true);
    return this;
  }

  @Override
  public Goal goal() {
    return goal != null ? goal : Goal.reach(to());
  }

  Request request(Set<Detail> details, long longestPath) {
    return new Request(from(), goal(), details, longestPath);
  }

  Router router() {
    return requireNonNull(router, "a rejected record has no board");
  }

  /** Takes an answer with no details. */
  void moves(long fewest) {
    status = fewest < 0 ? Status.UNREACHABLE : Status.SOLVED;
    moves = fewest;
    error = "";
    path = List.of();
    pathCount = null;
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
      path = detail == Detail.PATH ? solved.path() : path;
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
  public List<Origin.Extra> extra() {
    return origin == null ? List.of() : origin.extra();
  }

  @Override
  public Origin.@Nullable Case ofCase() {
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
  public List<String> omitted() {
    return omitted;
  }
}
