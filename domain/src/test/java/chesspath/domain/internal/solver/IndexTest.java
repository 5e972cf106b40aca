package chesspath.domain.internal.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Position;
import chesspath.domain.Square;
import chesspath.domain.internal.index.DistanceIndex;
import chesspath.domain.internal.index.HubIndex;
import chesspath.domain.internal.index.IndexBuilder;
import chesspath.domain.internal.index.IndexPlan;
import chesspath.domain.internal.index.WalkBack;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Ledger;
import chesspath.domain.internal.memory.Shortage;
import chesspath.domain.internal.rules.Bystanders;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.tiles.Counted;
import chesspath.domain.internal.tiles.TileSearch;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndexTest {
  private final Account account = Account.unlimited();

  private HubIndex index(MoveGenerator generator) {
    return new IndexPlan(generator, account, Long.MAX_VALUE).build();
  }

  private static Board board(Random random) {
    int walls = random.nextInt(60);
    int room = 4 + random.nextInt(20);
    Board board =
        Board.of(
            3 + random.nextInt(90),
            3 + random.nextInt(90),
            square ->
                random.nextInt(100)
                        < (square.x() % room == 0 || square.y() % room == 0 ? 85 : walls)
                    && square.x() > 0);
    return random.nextBoolean()
        ? board
        : board.with(new Position(List.of(new Chessman(new Square(1, 1), 'q')), false));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"king", "knight", "wazir", "ferz", "camel", "rook", "gold", "nN", "fW", "fRbF"})
  void movesAndPathsAreThoseOfASearch(String piece) {
    Random random = new Random(piece.hashCode());
    int routes = 0;
    for (int trial = 0; trial < 25; trial++) {
      Board board = board(random);
      List<Chessman> men = board.position().map(Position::men).orElse(List.of());
      MoveGenerator generator =
          new MoveGenerator(
              Piece.parse(piece),
              Terrain.among(board, new Bystanders(new Position(men, false), false, true, false)));
      HubIndex index = index(generator);
      TileSearch search = new TileSearch(generator, account);
      for (int query = 0; query < 400; query++) {
        int x = random.nextInt(board.width());
        int y = random.nextInt(board.height());
        int near = query % 2 == 0 ? 5 : 100;
        long from = PackedSquare.of(x, y);
        long to =
            PackedSquare.of(
                (x + random.nextInt(near)) % board.width(),
                (y + random.nextInt(near)) % board.height());
        if (from != to && index.knows(from, to)) {
          PathRoom room = new PathRoom(Long.MAX_VALUE, account);
          SquareList path =
              search.withLevels(from, to, levels -> Backtrack.path(generator, levels, to, room));
          long moves = index.moves(from, to);
          WalkBack walk = index.walkBack(from, to, moves);
          assertThat(moves).isEqualTo(path.size() - 1);
          assertThat(Backtrack.path(generator, moves, walk::stepTo, to, room)).isEqualTo(path);
          routes += path.isEmpty() ? 0 : 1;
        }
      }
    }
    assertThat(routes).isGreaterThan(50);
  }

  private static MoveGenerator king(Board board) {
    return new MoveGenerator(Piece.KING, Terrain.of(board));
  }

  @Test
  void distancesMayExceedSixteenBits() {
    assertThat(index(king(Board.of(200_000, 2))).moves(0, PackedSquare.of(199_999, 1)))
        .isEqualTo(199_999);
  }

  /** Wide enough for labels that are first tried with one char a distance. */
  @Test
  void longLabelsMayExceedSixteenBitsToo() {
    HubIndex index = index(king(Board.of(40_000, 12)));
    assertThat(index.moves(0, PackedSquare.of(39_999, 11))).isEqualTo(39_999);
  }

  @Test
  void wideCutsAreGivenUp() {
    assertThatThrownBy(() -> new IndexPlan(king(Board.of(200, 200)), account, 1 << 20))
        .isInstanceOf(Shortage.class);
  }

  @Test
  void doorsMakeNarrowCuts() {
    Board rooms =
        Board.of(
            160,
            160,
            square ->
                (square.x() % 16 == 0 && square.y() % 16 != 5)
                    || (square.y() % 16 == 0 && square.x() % 16 != 9));
    assertThat(new IndexPlan(king(rooms), account, Long.MAX_VALUE).work() * 4)
        .isLessThan(new IndexPlan(king(Board.of(160, 160)), account, Long.MAX_VALUE).work());
  }

  @Test
  void anIndexIsBuiltOnceItPaysAndOnlyIfItFits() {
    MoveGenerator generator = king(Board.of(50, 50));
    Optional<DistanceIndex> squeezed =
        new Ledger(1 << 30, 1 << 10, "").run(small -> afterASecond(generator, small));
    assertThat(squeezed).isEmpty();
    assertThat(afterASecond(generator, account).orElseThrow().moves(0, 49)).isEqualTo(49);
  }

  private static Optional<DistanceIndex> afterASecond(MoveGenerator generator, Account account) {
    IndexWhenItPays indexing = new IndexWhenItPays(generator, account);
    indexing.record(1000);
    assertThat(indexing.forQuery(0, 1)).isNull();
    indexing.record(1_000_000_000);
    return Optional.ofNullable(indexing.forQuery(0, 1));
  }

  @Test
  void aKnownNumberOfQueriesDecidesEitherWay() {
    for (long expected : List.of(2L, 1_000_000L)) {
      IndexWhenItPays indexing = new IndexWhenItPays(king(Board.of(50, 50)), account);
      indexing.expect(expected);
      indexing.record(10_000_000);
      indexing.record(1_000_000_000);
      assertThat(indexing.forQuery(0, 1) != null).isEqualTo(expected > 2);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"rook", "queen", "bishop", "nightrider", "RNN", "RDD", "vRB"})
  void aRidersLinesGiveTheMovesOfASearch(String piece) {
    Random random = new Random(piece.hashCode());
    int byLines = 0;
    for (int trial = 0; trial < 40; trial++) {
      Board board = board(random);
      Position men = board.position().orElse(new Position(List.of(), false));
      MoveGenerator generator =
          new MoveGenerator(
              Piece.parse(piece), Terrain.among(board, new Bystanders(men, false, true, false)));
      IndexBuilder builder = IndexBuilder.of(generator, account);
      DistanceIndex index =
          Stream.generate(builder::step).filter(Objects::nonNull).findFirst().orElseThrow();
      byLines += index instanceof HubIndex ? 0 : 1;
      TileSearch search = new TileSearch(generator, account);
      for (int query = 0; query < 400; query++) {
        long from = PackedSquare.of(random.nextInt(board.width()), random.nextInt(board.height()));
        long to = PackedSquare.of(random.nextInt(board.width()), random.nextInt(board.height()));
        if (from != to && index.knows(from, to)) {
          assertThat(index.moves(from, to)).isEqualTo(search.moves(from, to));
        }
      }
    }
    assertThat(byLines).isGreaterThan(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"king", "knight", "camel", "gold", "leaper(0,9)+K"})
  void leapsAreCountedAsAnyMovesAre(String piece) {
    Random random = new Random(piece.hashCode());
    int longestCount = 0;
    for (int trial = 0; trial < 6; trial++) {
      int walls = 4 * trial;
      Board board = Board.of(230, 40 + trial, square -> random.nextInt(100) < walls);
      MoveGenerator generator = new MoveGenerator(Piece.parse(piece), Terrain.of(board));
      TileSearch search = new TileSearch(generator, account);
      for (int query = 0; query < 60; query++) {
        long from = PackedSquare.of(random.nextInt(board.width()), random.nextInt(board.height()));
        long to = PackedSquare.of(random.nextInt(board.width()), random.nextInt(board.height()));
        long moves = from != to && search.counts(from, to) ? search.moves(from, to) : -1;
        if (moves > 0) {
          BigInteger count =
              search.withLevels(
                  from, to, levels -> PathCounter.count(generator, levels, from, to, account));
          assertThat(search.count(from, to, /* limited= */ false))
              .isEqualTo(new Counted(moves, count));
          longestCount = Math.max(longestCount, count.bitLength());
        }
      }
    }
    assertThat(longestCount).isGreaterThan(piece.equals("king") ? 2 * Long.SIZE : 10);
  }
}
