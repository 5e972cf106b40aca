package chesspath.application.service.answer;

import chesspath.application.port.FollowUp;
import chesspath.application.port.Origin;
import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.port.QuerySink;
import chesspath.application.port.Result;
import chesspath.domain.NotationException;
import chesspath.domain.PackedSquare;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.Detail;
import chesspath.domain.route.Goal;
import chesspath.domain.route.Request;
import chesspath.domain.route.Router;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a record to its result, for one thread: finds its router, places its squares, and asks. */
public final class Answerer {
  /** A longer path takes enough memory that threads must not hold one each. */
  public static final long LONG_PATH = 100_000;

  private final RouterCache routers;
  private final Set<Detail> details;
  private Runnable beforeLongPath = () -> {};

  /** Records in a row tend to have the same overrides. */
  private Overrides lastOverrides = Overrides.NONE;

  private @Nullable Router lastRouter;

  public Answerer(RouterCache routers, Details details) {
    this.routers = routers;
    this.details = details.asSet();
  }

  /** Sets what to wait for before finding a path of more than {@link #LONG_PATH} moves. */
  public void beforeLongPath(Runnable wait) {
    beforeLongPath = wait;
  }

  public void answer(Query query, MutableResult result) {
    route(query, result);
    Origin.InputCase inCase = query.origin().ofCase();
    FollowUp followUp =
        inCase == null || result.status() == Result.Status.REJECTED ? null : inCase.followUp();
    if (followUp != null) {
      Answerer others = new Answerer(routers, Details.NONE);
      try {
        result.values(
            followUp.values(
                result,
                other -> {
                  MutableResult answered = new MutableResult();
                  others.route(other, answered);
                  return answered;
                }));
      } catch (NotationException | Refusal bad) {
        result.reject(String.valueOf(bad.getMessage()));
      }
    }
  }

  private void route(Query query, MutableResult result) {
    result.origin(query);
    try {
      if (query.from() instanceof WrittenSquare.Malformed unread) {
        throw new NotationException(unread.reason());
      }
      Router router = router(query.overrides().withoutGoal());
      Placer placer = new Placer(router.names());
      Square from = placer.place(query.from());
      if (query.overrides().goal().isEmpty() && routers.setting().goal().isEmpty()) {
        solve(router, PackedSquare.of(from), PackedSquare.of(placer.place(query.to())), result);
      } else {
        solve(
            router,
            from,
            placer.goal(routers.setting().with(query.overrides()), query.to()),
            result);
      }
    } catch (NotationException bad) {
      result.reject(bad.reason());
    }
  }

  /** Answers a query that is two packed squares, as {@link QuerySink} takes them. */
  public void answer(long from, long to, boolean fixed, MutableResult result) {
    try {
      Router router = router(Overrides.NONE);
      Placer placer = new Placer(router.names());
      long start = placer.place(from, fixed);
      long target = placer.place(to, fixed);
      if (routers.setting().goal().isEmpty()) {
        solve(router, start, target, result);
      } else {
        Goal goal =
            placer.goal(routers.setting(), new WrittenSquare.Fixed(PackedSquare.unpack(target)));
        solve(router, PackedSquare.unpack(start), goal, result);
      }
    } catch (NotationException bad) {
      result.reject(bad.reason());
    }
    if (result.status() == Result.Status.REJECTED) {
      result.origin(
          Origin.ofEnds(
              result.line(),
              Placer.written(from, fixed).toString(),
              Placer.written(to, fixed).toString()));
    }
  }

  private Router router(Overrides overrides) {
    if (lastRouter == null || !overrides.equals(lastOverrides)) {
      lastRouter = routers.with(overrides);
      lastOverrides = overrides;
    }
    return lastRouter;
  }

  private void solve(Router router, long from, long to, MutableResult result) {
    result.query(router, from, to);
    try {
      if (details.isEmpty() && !router.movesAPawn(from)) {
        result.moves(router.moves(from, to));
      } else {
        solveInDetail(router, result);
      }
    } catch (Refusal refusal) {
      result.reject(refusal.reason());
    }
  }

  /** A result of its own, with its path, for a goal that stands in no record. */
  public static MutableResult withPath(Router router, Square from, Goal goal) {
    MutableResult result = new MutableResult();
    result.query(router, from, goal);
    result.answer(router.solve(from, goal, Detail.PATH));
    return result;
  }

  private void solve(Router router, Square from, Goal goal, MutableResult result) {
    result.query(router, from, goal);
    solveInDetail(router, result);
  }

  private Request request(MutableResult result, Set<Detail> wanted, long longestPath) {
    return new Request(
        result.from(), result.goal(), wanted, longestPath, routers.setting().tieRule());
  }

  private void solveInDetail(Router router, MutableResult result) {
    result.answer(router.solve(request(result, details, LONG_PATH)));
    if (details.contains(Detail.PATH)
        && result.status() == Result.Status.SOLVED
        && result.path().isEmpty()) {
      beforeLongPath.run();
      result.answer(router.solve(request(result, details, Long.MAX_VALUE)));
    }
  }

  /** Adds a detail to a solved result, or the reason why it is left out. */
  public void addIfPossible(MutableResult result, Detail detail, long longestPath) {
    if (result.status() == Result.Status.SOLVED && !details.contains(detail)) {
      result.add(detail, result.router().solve(request(result, Set.of(detail), longestPath)));
    }
  }

  /**
   * A solved result once for each of its shortest routes, which is then its path. Throws {@link
   * Refusal}.
   */
  public Stream<Result> routes(MutableResult result) {
    AtomicLong place = new AtomicLong();
    return result
        .router()
        .routes(result.from(), result.goal())
        .map(path -> result.withPath(place.getAndIncrement(), path));
  }
}
