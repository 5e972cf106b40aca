package chesspath.application.service.answer;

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
import chesspath.domain.route.DistanceMap;
import chesspath.domain.route.Goal;
import chesspath.domain.route.Router;
import java.util.Set;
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
    result.origin(query.origin());
    try {
      Router router = router(query.overrides());
      Placer placer = new Placer(router.names());
      Square from = placer.place(query.from());
      if (query.goal().isEmpty() && routers.goal().isEmpty()) {
        solve(router, PackedSquare.of(from), PackedSquare.of(placer.place(query.to())), result);
      } else {
        solve(router, from, placer.place(query.goal().over(routers.goal()), query.to()), result);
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
      if (routers.goal().isEmpty()) {
        solve(router, start, target, result);
      } else {
        Goal goal =
            placer.place(routers.goal(), new WrittenSquare.Fixed(PackedSquare.unpack(target)));
        solve(router, PackedSquare.unpack(start), goal, result);
      }
    } catch (NotationException bad) {
      result.reject(bad.reason());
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
    if (details.isEmpty()) {
      try {
        result.moves(router.moves(from, to));
      } catch (Refusal refusal) {
        result.reject(refusal.reason());
      }
    } else {
      solveInDetail(router, result);
    }
  }

  /** A result of its own, with its path, for a goal that stands in no record. */
  public static MutableResult withPath(Router router, Square from, Goal goal) {
    MutableResult result = new MutableResult();
    result.query(router, from, goal);
    result.answer(router.solve(from, goal, Detail.PATH));
    result.endWithPath(true);
    return result;
  }

  private void solve(Router router, Square from, Goal goal, MutableResult result) {
    result.query(router, from, goal);
    if (goal.target().isPresent()) {
      solveInDetail(router, result);
    } else {
      // Only the path tells where the route ends.
      Set<Detail> withPath =
          details.contains(Detail.COUNT) ? Set.of(Detail.PATH, Detail.COUNT) : Set.of(Detail.PATH);
      result.answer(router.solve(result.request(withPath, Long.MAX_VALUE)));
      result.endWithPath(details.contains(Detail.PATH));
    }
  }

  private void solveInDetail(Router router, MutableResult result) {
    result.answer(router.solve(result.request(details, LONG_PATH)));
    if (details.contains(Detail.PATH)
        && result.status() == Result.Status.SOLVED
        && result.path().isEmpty()) {
      beforeLongPath.run();
      result.answer(router.solve(result.request(details, Long.MAX_VALUE)));
    }
  }

  /** Adds a detail to a solved result, or the reason why it is left out. */
  public void addIfPossible(MutableResult result, Detail detail, long longestPath) {
    if (result.status() == Result.Status.SOLVED && !details.contains(detail)) {
      result.add(detail, result.router().solve(result.request(Set.of(detail), longestPath)));
    }
  }

  /**
   * A solved result once for each of its shortest routes, which is then its path. Throws {@link
   * Refusal}.
   */
  public Stream<Result> routes(MutableResult result) {
    return result.router().routes(result.from(), result.goal()).map(result::withNextPath);
  }

  /** The moves from a result's start to every square. Throws {@link Refusal}. */
  public DistanceMap distances(MutableResult result) {
    return result.router().distances(result.from());
  }
}
