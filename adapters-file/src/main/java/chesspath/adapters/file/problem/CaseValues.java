package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.NotationException;
import chesspath.domain.Position;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the header and one case have read, and the board that comes of it. */
final class CaseValues {
  /** An enemy where the input puts it. */
  record Enemy(WrittenSquare square, char letter) {}

  final Map<String, Long> numbers = new HashMap<>(8);

  /** By {@code from} and {@code to}. */
  final Map<String, WrittenSquare> ends = new HashMap<>(4);

  /** By {@code from.1} and so on. */
  final Map<String, String> endParts = new HashMap<>(0);

  final List<WrittenSquare> walls = new ArrayList<>();
  final List<Enemy> enemies = new ArrayList<>();
  @Nullable Board grid;

  /** Why the case is impossible, although it could be read. */
  @Nullable String fault;

  private final @Nullable CaseValues header;

  /** A case starts from what the header has read. */
  CaseValues(@Nullable CaseValues header) {
    this.header = header;
    if (header != null) {
      numbers.putAll(header.numbers);
      ends.putAll(header.ends);
      endParts.putAll(header.endParts);
      grid = header.grid;
      fault = header.fault;
    }
  }

  long width(Board fallback) {
    return numbers.getOrDefault("side", numbers.getOrDefault("width", (long) fallback.width()));
  }

  long height(Board fallback) {
    return numbers.getOrDefault("side", numbers.getOrDefault("height", (long) fallback.height()));
  }

  /** Throws {@link NotationException} for a board that cannot be. */
  Board board(ProblemFile problem, boolean withPosition) {
    Board board = grid != null ? grid : sized(problem.board());
    if (header != null && !(header.walls.isEmpty() && header.enemies.isEmpty())) {
      walls.addAll(header.walls);
      enemies.addAll(header.enemies);
    }
    SquareNames names = new SquareNames(board, problem.coordinates());
    board = walls.isEmpty() ? board : board.withBlocked(walls.stream().map(names::place).toList());
    if (!withPosition) {
      return board;
    }
    Map<Square, Chessman> men = new LinkedHashMap<>();
    for (Enemy enemy : enemies) {
      Square square = names.place(enemy.square);
      if (men.put(square, new Chessman(square, enemy.letter)) != null) {
        throw new NotationException("two enemies stand on " + names.name(square));
      }
    }
    return board.with(new Position(List.copyOf(men.values()), false));
  }

  private Board sized(Board fallback) {
    long width = width(fallback);
    long height = height(fallback);
    if (width == fallback.width()
        && height == fallback.height()
        && !numbers.containsKey("side")
        && !numbers.containsKey("width")) {
      return fallback;
    }
    return width == (int) width && height == (int) height && Math.min(width, height) > 0
        ? Board.of((int) width, (int) height)
        : Board.parse(Math.max(0, width) + "x" + Math.max(0, height));
  }

  /** The start or the target. Throws {@link NotationException} if the grid lacks it. */
  WrittenSquare end(String name, ProblemFile problem, Board board) {
    WrittenSquare square = ends.get(name);
    if (square != null) {
      return square;
    }
    String first = endParts.get(name + ".1");
    if (first != null) {
      return Squares.ofParts(
          first, requireNonNull(endParts.get(name + ".2")), problem.coordinates());
    }
    square = problem.fixedEnd(name, board);
    if (square == null) {
      throw new NotationException(
          "the grid has no '" + Character.toString(problem.legend().signOf(name)) + "'");
    }
    return square;
  }
}
