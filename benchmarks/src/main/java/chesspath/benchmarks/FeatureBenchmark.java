package chesspath.benchmarks;

import chesspath.domain.Board;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.route.Answer;
import chesspath.domain.route.Detail;
import chesspath.domain.route.DistanceMap;
import chesspath.domain.route.Goal;
import chesspath.domain.route.Router;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The other calls of the Java API, for a knight between random squares of a chessboard. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 1, time = 3)
@Measurement(iterations = 8, time = 1)
@Fork(1)
public class FeatureBenchmark {
  private static final Board POSITION = Board.ofFen("4k3/2p5/8/3r4/8/5b2/8/8");

  private final Random random = new Random(1);
  private final Router open = Router.of(Piece.KNIGHT, Board.of(8, 8));
  private final Router safe = Router.of(Piece.KNIGHT, POSITION).safe();

  @Benchmark
  public Answer count() {
    return open.solve(square(), square(), Detail.COUNT);
  }

  @Benchmark
  public long allRoutes() {
    return open.routes(square(), Goal.reach(square())).mapToLong(List::size).sum();
  }

  @Benchmark
  public DistanceMap distances() {
    return open.distances(square());
  }

  @Benchmark
  public Answer viaTwoSquares() {
    return open.solve(square(), Goal.reach(square()).via(List.of(square(), square())), Detail.PATH);
  }

  @Benchmark
  public Answer collectFourStars() {
    return open.solve(
        square(), Goal.collect(List.of(square(), square(), square(), square())), Detail.PATH);
  }

  @Benchmark
  public Answer captureAllSafely() {
    return safe.solve(new Square(random.nextInt(8), 0), Goal.captureAll(), Detail.PATH);
  }

  @Benchmark
  public Answer newSafeRouter() {
    return Router.of(Piece.KNIGHT, POSITION)
        .safe()
        .route(new Square(random.nextInt(8), 0), square());
  }

  private Square square() {
    return new Square(random.nextInt(8), random.nextInt(8));
  }
}
