package chesspath.application.service;

import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.port.Result;
import chesspath.domain.NotationException;
import chesspath.domain.Packed;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.SquareList;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.Course;
import chesspath.domain.route.Router;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a record to its outcome, for one thread. Every use case answers through it. */
final class Answerer {
  private final Routers routers;
  private final boolean paths;
  private final boolean counts;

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
    one.add(1, Packed.of(from), Packed.of(to), true);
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
        outcome.extra = List.of();
        Router found = standard();
        outcome.start = place(found.names(), batch.start(at), batch.isLettered(at));
        outcome.target = place(found.names(), batch.target(at), batch.isLettered(at));
        return found;
      }
      outcome.id = batch.origin(at).id();
      outcome.extra = batch.origin(at).extra();
      if (written instanceof Query query) {
        return read(query, outcome);
      }
      QueryBatch.Unread unread = (QueryBatch.Unread) written;

      outcome.reject(unread.reason());
    } catch (NotationException | Refusal bad) {
      outcome.reject(String.valueOf(bad.getMessage()));
    }
    return null;
  }

  private Router read(Query query, Outcome outcome) {

    Router found = query.overrides().isEmpty() ? standard() : overridden(query.overrides());
    outcome.start = Packed.of(Routers.place(found.names(), query.from()));
    outcome.target = Packed.of(Routers.place(found.names(), query.to()));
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

  private static long place(SquareNames names, long written, boolean fixed) {
    long square = fixed ? written : names.locate(Packed.x(written), Packed.y(written));
    if ((fixed || names.readsPairs())
        && names.board().contains(Packed.x(square), Packed.y(square))) {
      return square;
    }
    return Packed.of(
        Routers.place(
            names,
            fixed
                ? new WrittenSquare.Fixed(Packed.unpack(written))
                : new WrittenSquare.Pair(Packed.x(written), Packed.y(written))));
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
