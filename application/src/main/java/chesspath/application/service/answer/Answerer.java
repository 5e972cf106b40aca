package chesspath.application.service.answer;

import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.port.QuerySink;
import chesspath.application.port.Result;
import chesspath.domain.NotationException;
import chesspath.domain.PackedSquare;
import chesspath.domain.Refusal;
import chesspath.domain.route.Detail;
import chesspath.domain.route.DistanceMap;
import chesspath.domain.route.Router;
import java.util.Set;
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
      solve(
          router,
          PackedSquare.of(placer.place(query.from())),
          PackedSquare.of(placer.place(query.to())),
          result);
    } catch (NotationException bad) {
      result.reject(bad.reason());
    }
  }

  /** Answers a query that is two packed squares, as {@link QuerySink} takes them. */
  public void answer(long from, long to, boolean fixed, MutableResult result) {
    try {
      Router router = router(Overrides.NONE);
      Placer placer = new Placer(router.names());
      solve(router, placer.place(from, fixed), placer.place(to, fixed), result);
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
      return;
    }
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

  /** The moves from a result's start to every square. Throws {@link Refusal}. */
  public DistanceMap distances(MutableResult result) {
    return result.router().distances(result.from());
  }
}
