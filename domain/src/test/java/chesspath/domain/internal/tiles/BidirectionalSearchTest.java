package chesspath.domain.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.domain.Board;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Its bounds come from the queries before, so rare ones take many queries to meet. */
class BidirectionalSearchTest {
  private static final int SIDE = 200;

  private final Random random = new Random(1);
  private final Account account = Account.unlimited();

  @ParameterizedTest
  @CsvSource({
    "wazir, 20, 1",
    "wazir, 25, 3",
    "wazir, 33, 1",
    "knight, 50, 0",
    "knight, 60, 1",
    "king, 50, 1",
    "gold, 30, 3"
  })
  void everyBoundLeadsToTheMovesOfAWholeSearch(String piece, int percent, int landmarkCount) {
    Board walled = Board.of(SIDE, SIDE, square -> random.nextInt(100) < percent);
    TileBoard board =
        new TileBoard(new MoveGenerator(Piece.parse(piece), Terrain.of(walled)), account);
    BidirectionalSearch search = new BidirectionalSearch(board, account);
    List<Landmark> landmarks =
        squares(board)
            .limit(landmarkCount)
            .mapToObj(site -> search.landmarkAt(site, account))
            .toList();
    for (long from : squares(board).limit(40).toArray()) {
      DistanceField truth = search.fieldFrom(from, account);
      for (long to : squares(board).filter(square -> square != from).limit(300).toArray()) {
        // A first try that is just too tight is the one that may meet late.
        LowerBounds bounds = new LowerBounds(board, landmarks, from, to);
        bounds.raise((int) truth.moves(to) - 3 - random.nextInt(4));
        assertThat(search.moves(from, to, bounds)).isEqualTo(truth.moves(to));
      }
    }
  }

  private LongStream squares(TileBoard board) {
    return LongStream.generate(() -> PackedSquare.of(random.nextInt(SIDE), random.nextInt(SIDE)))
        .filter(board.grid::canStop);
  }
}
