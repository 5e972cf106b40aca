package chesspath.application.service.testgen;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Position;
import chesspath.domain.Square;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the boards of tests, and picks squares on them. */
final class Boards {
  /** Up to here a board has a bit for each square. */
  static final long LARGEST_GRID = 1 << 24;

  private Boards() {}

  /** The squares that a route can start or end on. */
  static Box extent(Board board) {
    int far = Board.MAX_SIDE;
    return board.isInfinite() ? new Box(-far, -far, far, far) : Box.of(board);
  }

  /** A board of the same size as another, with only these walls and pieces. */
  static Board like(Board size, Collection<Square> walls, List<Chessman> men) {
    Board board = size.isInfinite() ? Board.infinite() : Board.of(size.width(), size.height());
    if (!walls.isEmpty() && Box.of(board).hasAtMost(LARGEST_GRID)) {
      BitSet bits = new BitSet();
      walls.forEach(wall -> bits.set((size.height() - 1 - wall.y()) * size.width() + wall.x()));
      board = Board.ofWalls(size.width(), size.height(), bits);
    } else {
      board = board.withBlocked(walls);
    }
    return men.isEmpty() ? board : board.with(new Position(men, /* blackToMove= */ false));
  }

  /** The squares at the edges of a finite board. Some come twice. */
  static Stream<Square> rim(Board board) {
    return Stream.concat(
        IntStream.range(0, 2 * board.width())
            .mapToObj(i -> new Square(i / 2, i % 2 * (board.height() - 1))),
        IntStream.range(0, 2 * board.height())
            .mapToObj(i -> new Square(i % 2 * (board.width() - 1), i / 2)));
  }

  static List<Chessman> men(Board board) {
    return board.position().map(Position::men).orElse(List.of());
  }

  /** The part of a box that is near a square, or near the box's nearest square to it. */
  static Box around(Square square, int radius, Box box) {
    int x = Math.max(box.minX(), Math.min(box.maxX(), square.x()));
    int y = Math.max(box.minY(), Math.min(box.maxY(), square.y()));
    return Box.at(PackedSquare.of(x, y)).grown(radius, box);
  }

  static Square anySquare(Box box, Random random) {
    return new Square(
        box.minX() + random.nextInt((int) box.width()),
        box.minY() + random.nextInt((int) box.height()));
  }

  static List<Square> squaresOf(Box box) {
    int width = (int) box.width();
    return IntStream.range(0, width * (int) box.height())
        .mapToObj(i -> new Square(box.minX() + i % width, box.minY() + i / width))
        .toList();
  }
}
