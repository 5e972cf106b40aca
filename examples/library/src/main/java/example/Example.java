package example;

import chesspath.domain.Board;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.route.Answer;
import chesspath.domain.route.Router;

/** The README's example, in a project that depends on chesspath-domain alone. */
public class Example {
  public static void main(String[] args) {
    Router router = Router.of(Piece.KNIGHT, Board.of(8, 8));
    Answer answer = router.route(Square.parse("a1"), Square.parse("h8"));
    if (answer instanceof Answer.Solved route) System.out.println(route.path());
  }
}
