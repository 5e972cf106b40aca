package chesspath.application.service;

import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.port.Result;
import chesspath.domain.Board;
import chesspath.domain.NotationException;
import chesspath.domain.Packed;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.SquareList;
import chesspath.domain.SquareScanner;
import chesspath.domain.route.Course;
import chesspath.domain.route.Router;
import org.jspecify.annotations.Nullable;

/** Takes a record to its outcome, for one thread. Every use case answers through it. */
final class Answerer {
  private final Routers routers;
  private final boolean paths;
  private final boolean counts;
  private final SquareScanner scanner = new SquareScanner();
  private @Nullable Router standard;

  /** Records in a row tend to have the same overrides. */
  private Overrides lastOverrides = Overrides.NONE;

  private @Nullable Router lastRouter;

  Answerer(Routers routers, boolean paths, boolean counts) {
    this.routers = routers;
    this.paths = paths;
    this.counts = counts;
  }

  /** Answers one query outside a batch. */
  Outcome answer(Square from, Square to) {
    QueryBatch one = new QueryBatch();
    one.add(1, Packed.of(from), Packed.of(to), routers.standard().board().isLettered());
    return answer(one, 0);
  }

  /** Answers one record into an outcome of its own. */
  Outcome answer(QueryBatch batch, int at) {
    Outcome outcome = new Outcome();
    Router router = read(batch, at, outcome);
    if (router != null) {
      solve(router, outcome);
    }
    return outcome;
  }

  /** Fills in the line, id and squares, and returns the router; or rejects, and returns null. */
  @Nullable Router read(QueryBatch batch, int at, Outcome outcome) {
    outcome.line = batch.line(at);
    Object written = batch.written[at];
    try {
      if (written == null) {
        outcome.id = null;
        Router found = standard();
        outcome.start = onBoard(found.board(), batch.start(at), batch.isLettered(at));
        outcome.target = onBoard(found.board(), batch.target(at), batch.isLettered(at));
        return found;
      }
      if (written instanceof Query query) {
        return read(query, outcome);
      }
      QueryBatch.Unread unread = (QueryBatch.Unread) written;
      outcome.id = unread.id();
      outcome.reject(unread.reason());
    } catch (NotationException | Refusal bad) {
      outcome.reject(String.valueOf(bad.getMessage()));
    }
    return null;
  }

  private Router read(Query query, Outcome outcome) {
    outcome.id = query.id();
    Router found = query.overrides().isEmpty() ? standard() : overridden(query.overrides());
    outcome.start = onBoard(found.board(), scanner.one(query.from()), scanner.wasLettered());
    outcome.target = onBoard(found.board(), scanner.one(query.to()), scanner.wasLettered());
    return found;
  }

  private Router standard() {
    if (standard == null) {
      standard = routers.standard();
    }

    return standard;
  }

  private Router overridden(Overrides overrides) {
    if (lastRouter == null || !overrides.equals(lastOverrides)) {
      lastRouter = routers.with(overrides);
      lastOverrides = overrides;
    }

    return lastRouter;
  }

  private static long onBoard(Board board, long square, boolean lettered) {
    if (!board.contains(Packed.x(square), Packed.y(square))) {
      Square off = Packed.unpack(square);
      throw new Refusal(board.notOn(lettered ? off.algebraic() : off.numeric()));
    }
    return square;
  }

  /** Whether a router is that of the options alone. */
  boolean isStandard(Router router) {
    return router == standard;
  }

  /** Answers the query that an outcome holds. */
  void solve(Router router, Outcome outcome) {
    try {
      Course course = router.course(outcome.start);
      outcome.course = course;
      outcome.path = paths ? course.path(outcome.start, outcome.target) : SquareList.EMPTY;
      outcome.moves = paths ? outcome.path.size() - 1 : course.moves(outcome.start, outcome.target);
      outcome.pathCount =
          counts && outcome.moves >= 0 ? course.count(outcome.start, outcome.target) : null;
      outcome.status = outcome.moves < 0 ? Result.Status.UNREACHABLE : Result.Status.SOLVED;
      outcome.error = "";
    } catch (Refusal refusal) {
      outcome.reject(refusal.reason());
    }
  }
}
