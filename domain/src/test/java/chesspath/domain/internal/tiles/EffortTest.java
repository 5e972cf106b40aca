package chesspath.domain.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.domain.Board;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shortcuts change no answer, so these tests count the work that they are there to save. */
class EffortTest {
  private final Random random = new Random(1);
  private final Account account = Account.unlimited();

  private TileBoard board(Piece piece, int side, BiFunction<Integer, Integer, Boolean> wall) {
    List<Square> walls =
        IntStream.range(0, side * side)
            .mapToObj(i -> new Square(i % side, i / side))
            .filter(it -> wall.apply(it.x(), it.y()))
            .toList();
    return new TileBoard(
        new MoveGenerator(piece, Terrain.of(Board.of(side, side).withBlocked(walls))), account);
  }

  private long square(TileBoard board) {
    long square =
        PackedSquare.of(
            random.nextInt((int) board.grid.box.width()),
            random.nextInt((int) board.grid.box.height()));
    return board.grid.canStop(square) ? square : square(board);
  }

  private long work(TileBoard board, Workspace space, List<Landmark> landmarks) {
    long before = space.work();
    for (int i = 0; i < 200; i++) {
      long from = square(board);
      long to = square(board);
      assertThat(from == to ? 1 : space.moves(from, to, landmarks)).isPositive();
    }
    return (space.work() - before) / 200;
  }

  @ParameterizedTest
  @ValueSource(strings = {"knight", "king", "xiangqi-horse"})
  void openGroundTakesLittleMoreThanTheRouteItself(String piece) {
    TileBoard board = board(Piece.parse(piece), 400, (x, y) -> random.nextInt(100) < 2);
    assertThat(work(board, new Workspace(board, account), List.of())).isLessThan(500);
  }

  @Test
  void landmarksComeWithWorkAndThenSaveMostOfIt() {
    // A comb: every tooth is a dead end that a blind search goes down.
    TileBoard board = board(Piece.KING, 400, (x, y) -> x % 16 >= 14 && y >= 8);
    Workspace space = new Workspace(board, account);
    Landmarks landmarks = new Landmarks(board.grid);
    assertThat(landmarks.isDueAfter(1000)).isFalse();
    long blind = work(board, space, landmarks.all());
    for (int i = 0; i < 30; i++) {
      if (landmarks.isDueAfter(blind * 200)) {
        landmarks.add(
            square(board), site -> space.bidirectional().landmarkAt(site, account.cache()));
      }
    }
    assertThat(landmarks.all()).hasSize(16);
    assertThat(work(board, space, landmarks.all())).isLessThan(blind * 2 / 3);
  }

  @Test
  void aSquareEarnsAFieldByWorkAndLosesItByAge() {
    TileBoard board = board(Piece.KING, 40, (x, y) -> false);
    Supplier<DistanceField> field =
        () -> new BidirectionalSearch(board, account).fieldFrom(0, account.cache());
    EndpointCache cache = new EndpointCache(board.grid, 2 * field.get().account.bytes());
    assertThat(IntStream.range(0, 4).mapToObj(i -> cache.qualifies(7, board.grid.size)))
        .containsExactly(false, false, false, true);
    assertThat(IntStream.range(0, 9).mapToObj(i -> cache.qualifies(8, 1))).containsOnly(false);
    LongStream.of(1, 2, 3).forEach(square -> cache.keep(square, field.get()));
    assertThat(LongStream.of(1, 2, 3).filter(square -> cache.field(square) != null))
        .containsExactly(2L, 3L);
  }
}
