package chesspath.benchmarks;

import chesspath.domain.Board;
import chesspath.domain.Move;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.route.Answer;
import chesspath.domain.route.Router;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.alg.shortestpath.BidirectionalDijkstraShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One knight's route between random squares, with 30% walls. Building the graph is not timed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 1, time = 3)
@Measurement(iterations = 8, time = 2)
@Fork(1)
public class RouteBenchmark {
  @Param({"8", "128"})
  public int side;

  private final Random random = new Random(1);
  private final List<Square> open = new ArrayList<>();
  private final Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
  private Router router = Router.of(Piece.KNIGHT, Board.of(1, 1));

  @Setup
  public void build() {
    List<Square> walls = new ArrayList<>();
    for (int i = 0; i < side * side; i++) {
      (random.nextDouble() < 0.3 ? walls : open).add(new Square(i % side, i / side));
    }
    Board board = Board.of(side, side).withBlocked(walls);
    router = Router.of(Piece.KNIGHT, board);
    open.forEach(square -> graph.addVertex(vertex(square)));
    for (Square from : open) {
      for (Move move : Piece.KNIGHT.moves()) {
        Square to = new Square(from.x() + move.dx(), from.y() + move.dy());
        if (board.contains(to.x(), to.y()) && graph.containsVertex(vertex(to))) {
          graph.addEdge(vertex(from), vertex(to));
        }
      }
    }
  }

  @Benchmark
  public Answer chesspath() {
    return router.route(square(), square());
  }

  @Benchmark
  public GraphPath<Integer, DefaultEdge> jgraphtBfs() {
    return BFSShortestPath.findPathBetween(graph, vertex(square()), vertex(square()));
  }

  @Benchmark
  public GraphPath<Integer, DefaultEdge> jgraphtBidirectional() {
    return BidirectionalDijkstraShortestPath.findPathBetween(
        graph, vertex(square()), vertex(square()));
  }

  @Benchmark
  public GraphPath<Integer, DefaultEdge> jgraphtAStar() {
    return new AStarShortestPath<>(graph, this::estimate)
        .getPath(vertex(square()), vertex(square()));
  }

  private double estimate(int from, int to) {
    int files = Math.abs(from % side - to % side);
    int ranks = Math.abs(from / side - to / side);
    int least = Math.max((Math.max(files, ranks) + 1) / 2, (files + ranks + 2) / 3);
    return least + (least + files + ranks) % 2;
  }

  private Square square() {
    return open.get(random.nextInt(open.size()));
  }

  private int vertex(Square square) {
    return square.y() * side + square.x();
  }
}
