package chesspath.domain.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Position;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * Distances, their summary and the diameter agree with single queries, which other tests hold to a
 * naive search.
 */
class WholeBoardTest {
  private static final List<String> SEARCHED_PIECES =
      List.of(
          "pawn",
          "cannon",
          "grasshopper",
          "slide(rook)",
          "wazir+times(1,knight)",
          "times(4,camel)",
          "times(50,king)");

  private static List<Square> squares(Board board) {
    return IntStream.range(0, board.width() * board.height())
        .mapToObj(i -> new Square(i % board.width(), board.height() - 1 - i / board.width()))
        .toList();
  }

  private static Router anyRouter(Samples samples, int longestSide) {
    int width = samples.between(2, longestSide);
    int height = samples.between(2, longestSide);
    Set<Square> walls = samples.walls(0, 0, width, height, samples.pick(List.of(0.0, 0.1, 0.4)));
    walls.remove(new Square(0, 0));
    Board board = Board.of(width, height).withBlocked(walls);
    Piece piece =
        samples.random.nextInt(3) == 0
            ? Piece.parse(samples.pick(SEARCHED_PIECES))
            : samples.piece();
    if (samples.random.nextInt(3) > 0) {
      return Router.of(piece, board);
    }
    List<Chessman> men =
        samples.walls(1, 0, width - 1, height, 0.1).stream()
            .filter(square -> !walls.contains(square))
            .map(square -> new Chessman(square, "PNpnbk".charAt(samples.between(0, 5))))
            .toList();
    return Router.of(piece, board.with(new Position(men, false)))
        .safe(samples.pick(List.of(Safety.values())));
  }

  @Test
  void aMapHoldsTheMovesOfEachQuery() {
    for (int seed = 0; seed < 300 * Samples.DEPTH; seed++) {
      Samples samples = new Samples(seed);
      Router router = anyRouter(samples, 9);
      Square from = new Square(0, 0);
      long within = samples.pick(List.of(0L, 2L, 5L, Long.MAX_VALUE));
      DistanceMap map = router.distances(from, within);
      SortedMap<Long, List<Square>> byMoves = new TreeMap<>();
      for (Square to : squares(router.board())) {
        long moves =
            router.solve(from, to) instanceof Answer.Solved solved && solved.moves() <= within
                ? solved.moves()
                : -1;
        assertThat(map.movesTo(to).orElse(-1)).as("seed %d to %s", seed, to).isEqualTo(moves);
        assertThat(Math.max(-1L, map.rank(to.y())[to.x()])).as("seed %d", seed).isEqualTo(moves);
        byMoves.computeIfAbsent(moves, any -> new ArrayList<>()).add(to);
      }
      assertThat(map.farthestSquares())
          .as("seed %d", seed)
          .containsExactlyElementsOf(byMoves.get(byMoves.lastKey()));
      assertThat(map.byMoves())
          .as("seed %d", seed)
          .containsExactly(
              LongStream.rangeClosed(0, byMoves.lastKey())
                  .map(moves -> byMoves.getOrDefault(moves, List.of()).size())
                  .toArray());
    }
  }

  @Test
  void theDiameterIsTheGreatestDistanceFromAnyStart() {
    for (int seed = 0; seed < 300 * Samples.DEPTH; seed++) {
      Router router = anyRouter(new Samples(seed), seed % 10 == 0 ? 24 : 12);
      long greatest =
          squares(router.board()).stream()
              .filter(from -> router.solve(from, from) instanceof Answer.Solved)
              .mapToLong(from -> router.distances(from).farthest())
              .max()
              .orElseThrow();
      Diameter diameter = router.diameter();
      assertThat(diameter.moves())
          .as("seed %d", seed)
          .isEqualTo(greatest)
          .isEqualTo(
              router.moves(PackedSquare.of(diameter.from()), PackedSquare.of(diameter.to())));
    }
  }

  @Test
  void aFewMovesAreMappedOnTheInfiniteBoard() {
    Router knight = Router.of(Piece.KNIGHT, Board.infinite());
    assertThat(knight.distances(new Square(-7, 3), 4).byMoves()).containsExactly(1, 8, 32, 68, 96);
    assertThatThrownBy(() -> knight.distances(new Square(0, 0))).isInstanceOf(Refusal.class);
    assertThatThrownBy(knight::diameter).isInstanceOf(Refusal.class);
  }
}
