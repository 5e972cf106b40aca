package chesspath.domain.route;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Position;
import chesspath.domain.Square;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.state.StateGraph;
import chesspath.domain.internal.state.StateSearch;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StateGraphTest {
  private static final Square START = new Square(0, 0);

  private static RouteSpace space(Router router, Square from, Goal goal) {
    return new RouteSpace(router.mover(from), from, goal, Account.unlimited());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grasshopper",
        "cannon+pB",
        "slide(queen)",
        "fW+times(2,knight)",
        "ferz+times(1,rook)+times(2,king)"
      })
  void theMovesAreThoseOfASearch(String piece) {
    int routes = 0;
    for (int seed = 0; seed < 10 * Samples.DEPTH; seed++) {
      Samples samples = new Samples(seed);
      int width = samples.between(3, 24);
      int height = samples.between(3, 24);
      Set<Square> walls = samples.walls(1, 1, width - 1, height - 1, 0.2);
      Position men = new Position(List.of(new Chessman(new Square(2, 0), 'n')), false);
      Router router =
          Router.of(Piece.parse(piece), Board.of(width, height).withBlocked(walls).with(men))
              .safe();
      StateGraph graph =
          StateGraph.of(space(router, START, Goal.EMPTY), Long.MAX_VALUE, Account.unlimited())
              .orElseThrow();
      for (int query = 0; query < 100; query++) {
        Square from = samples.square(width, height);
        Square to = samples.square(width, height);
        if (!from.equals(to) && GraphWhenItPays.suits(router.mover(START), from, Goal.reach(to))) {
          int moves =
              StateSearch.forOneRoute(space(router, from, Goal.reach(to)), Account.unlimited())
                  .moves();
          assertThat(graph.moves(PackedSquare.of(from), PackedSquare.of(to), Account.unlimited()))
              .as("seed %d", seed)
              .isEqualTo(moves);
          routes += moves > 1 ? 1 : 0;
        }
      }
    }
    assertThat(routes).isGreaterThan(30);
  }

  @Test
  void aGraphThatTakesTooMuchWorkIsGivenUp() {
    Router router = Router.of(Piece.parse("times(9,king)"), Board.of(30, 30));
    assertThat(StateGraph.of(space(router, START, Goal.EMPTY), 10_000, Account.unlimited()))
        .isEmpty();
  }
}
