package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.NotationException;
import chesspath.domain.Position;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import java.util.List;
import java.util.Optional;

/** Builds the board of some values. Its mistakes are {@link NotationException}s. */
final class CaseBoard {
  private CaseBoard() {}

  static Board of(CaseValues values, ProblemFile problem) {
    Board grid = values.grid();
    Board board = grid != null ? grid : sized(values, problem.board());
    SquareNames names = new SquareNames(board, problem.coordinates());
    if (problem.input().listsOpenSquares()) {
      board =
          Board.ofOpenSquares(
              board.width(),
              board.height(),
              values.squares(Role.OPEN).stream().map(names::place).toList());
    }
    List<WrittenSquare> walls = values.squares(Role.WALL);
    board = walls.isEmpty() ? board : board.withBlocked(walls.stream().map(names::place).toList());
    return problem.input().enemies().isEmpty()
        ? board
        : board.with(position(values, problem, names));
  }

  private static Board sized(CaseValues values, Board fallback) {
    long width = values.width(fallback);
    long height = values.height(fallback);
    if (width == fallback.width()
        && height == fallback.height()
        && values.findNumber("side") == null
        && values.findNumber("width") == null) {
      return fallback;
    }
    return width == (int) width && height == (int) height && Math.min(width, height) > 0
        ? Board.of((int) width, (int) height)
        : Board.parse(Math.max(0, width) + "x" + Math.max(0, height));
  }

  /** The input's enemies join the pieces of a FEN that the options give. */
  private static Position position(CaseValues values, ProblemFile problem, SquareNames names) {
    Position.Builder men = new Position.Builder();
    names.board().position().ifPresent(given -> given.men().forEach(men::add));
    for (Role role : problem.input().enemies()) {
      Chessman kind = requireNonNull(role.enemy());
      values.squares(role).forEach(square -> men.add(kind.movedTo(names.place(square))));
    }
    Position position = men.build(/* blackToMove= */ false);
    Optional<Square> shared = position.sharedSquare();
    if (shared.isPresent()) {
      throw new NotationException("two enemies stand on " + names.name(shared.get()));
    }
    return position;
  }
}
