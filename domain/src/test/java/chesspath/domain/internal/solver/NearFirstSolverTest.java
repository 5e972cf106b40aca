package chesspath.domain.internal.solver;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Position;
import chesspath.domain.Square;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Ledger;
import chesspath.domain.internal.rules.Bystanders;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.route.Answer;
import chesspath.domain.route.MemoryBudget;
import chesspath.domain.route.Router;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Held to the search of the whole board, which other tests hold to a naive one. */
class NearFirstSolverTest {
  private static final Board BOARD = Board.of(500, 500);

  private final Random random = new Random(1);
  private final Ledger ledger = new Ledger(Long.MAX_VALUE, Long.MAX_VALUE, "");
  private final Account scratch = Account.unlimited();
  private final PathRoom room = new PathRoom(Long.MAX_VALUE, scratch);

  private Square nearTheCorner() {
    return new Square(random.nextInt(12), random.nextInt(12));
  }

  private static Terrain safeAmong(List<Chessman> men) {
    return Terrain.among(BOARD, new Bystanders(new Position(men, false), false, true, false));
  }

  @ParameterizedTest
  @ValueSource(strings = {"knight", "king", "rook", "xiangqi-horse", "mWcF"})
  void aMoverThatLeavesItsSquareMeetsTheBoardWithoutIt(String name) {
    Piece piece = Piece.parse(name);
    int reached = 0;
    for (int position = 0; position < 20; position++) {
      List<Chessman> men =
          Stream.generate(this::nearTheCorner)
              .distinct()
              .limit(8)
              .map(square -> new Chessman(square, "KRNPqrbnp".charAt(random.nextInt(9))))
              .collect(Collectors.toCollection(ArrayList::new));
      men.set(0, new Chessman(men.get(0).square(), position % 4 == 0 ? 'K' : 'N'));
      long from = PackedSquare.of(men.get(0).square());
      MoveGenerator vacated = new MoveGenerator(piece, safeAmong(men).vacating(from));
      Solver truth =
          new SearchSolver(new MoveGenerator(piece, safeAmong(men.subList(1, 8))), scratch);
      Solver used = new NearFirstSolver(vacated, ledger);
      for (int query = 0; query < 20; query++) {
        long to = PackedSquare.of(query < 8 ? men.get(query).square() : nearTheCorner());
        if (to != from) {
          Supplier<Solver> fresh = () -> new NearFirstSolver(vacated, ledger);
          long moves = truth.moves(from, to);
          assertThat(List.of(fresh.get().moves(from, to), used.moves(from, to)))
              .containsOnly(moves);
          assertThat(fresh.get().path(from, to, room))
              .hasSize((int) moves + 1)
              .isEqualTo(used.path(from, to, room));
          if (moves > 0) {
            assertThat(fresh.get().count(from, to, moves, scratch))
                .isEqualTo(truth.count(from, to, moves, scratch));
            reached++;
          }
        }
      }
    }
    assertThat(reached).isGreaterThan(50);
  }

  @Test
  void aShortQueryNeedsNoRoomForTheWholeBoard() {
    Chessman knight = new Chessman(new Square(5000, 5000), 'N');
    List<Chessman> men = List.of(knight, new Chessman(new Square(5000, 5005), 'r'));
    Router router =
        Router.of(Piece.KNIGHT, Board.of(16_000, 16_000).with(new Position(men, false)))
            .safe()
            .within(MemoryBudget.of(1 << 20, "the test"));
    assertThat(router.solve(knight.square(), new Square(5002, 5004)))
        .isEqualTo(new Answer.Solved(2, List.of(), Optional.empty(), new Square(5002, 5004)));
    assertThat(router.solve(knight.square(), new Square(5000, 4996)))
        .isEqualTo(new Answer.Unreachable());
  }
}
