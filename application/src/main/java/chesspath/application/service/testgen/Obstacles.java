package chesspath.application.service.testgen;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.Range;
import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Chessman;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Draws the walls and the enemies of a case, within a format's limits. */
record Obstacles(CaseLimits limits, Random random) {
  /** A board of the case's size, with nothing on its start or its target. */
  Board draw(CaseWriter.Case one, Walls kind, Box wallArea) {
    Box box = Boards.extent(one.board()).grown(0, wallArea);
    if (box.width() < 1 || box.height() < 1) {
      return one.board();
    }
    Range allowed = limits.walls();
    // A few walls matter only near the route.
    Box field =
        box.hasAtMost(Math.min(Boards.LARGEST_GRID, 16 * allowed.most() + 400))
            ? box
            : Boards.around(
                one.to(), (int) Math.sqrt((double) Math.min(allowed.most(), 10_000)) + 2, box);
    List<Square> walls = walls(one, kind, field);
    if (limits.promises().contains(CaseLimits.Promise.OUTER_WALL)
        && field.equals(Box.of(one.board()))) {
      walls =
          new ArrayList<>(
              Stream.concat(walls.stream(), Boards.rim(one.board())).distinct().toList());
    }
    if (walls.size() >= allowed.least() && limits.enemies().most() == 0) {
      return Boards.like(one.board(), walls, List.of());
    }
    Set<Square> taken = new HashSet<>(walls);
    taken.addAll(List.of(one.from(), one.to()));
    walls.addAll(takeFree(allowed.least() - walls.size(), box, taken));
    return Boards.like(one.board(), walls, enemies(field, taken));
  }

  private List<Square> walls(CaseWriter.Case one, Walls kind, Box field) {
    Predicate<Square> isWall = kind.draw(field, one.to(), random);
    List<Square> walls = new ArrayList<>();
    for (int y = field.minY(); y <= field.maxY() && kind != Walls.NONE; y++) {
      for (int x = field.minX(); x <= field.maxX(); x++) {
        Square square = new Square(x, y);
        if (isWall.test(square) && !square.equals(one.from()) && !square.equals(one.to())) {
          walls.add(square);
        }
      }
    }
    if (walls.size() > limits.walls().most()) {
      Collections.shuffle(walls, random);
      walls.subList((int) limits.walls().most(), walls.size()).clear();
    }
    return walls;
  }

  /** Those that every case must have take the letters in turn. */
  private List<Chessman> enemies(Box field, Set<Square> taken) {
    int most = (int) (field.width() * field.height() / (8 + random.nextInt(30))) + 1;
    String letters = limits.enemyLetters();
    List<Chessman> enemies = new ArrayList<>();
    for (Square square : takeFree(limits.enemies().clamp(random.nextInt(most + 1)), field, taken)) {
      boolean required = enemies.size() < limits.enemies().least();
      int letter = required ? enemies.size() % letters.length() : random.nextInt(letters.length());
      char kind = letters.charAt(letter);
      // What any other letter stands for is the format's to know.
      enemies.add(
          Chessman.LETTERS.indexOf(kind) >= 0
              ? new Chessman(square, kind)
              : new Chessman(square, kind, Piece.KING));
    }
    return enemies;
  }

  /** Takes so many more squares, or fewer if the board is nearly full. */
  private List<Square> takeFree(long count, Box box, Set<Square> taken) {
    List<Square> squares = new ArrayList<>();
    for (long tries = 20 * count; tries > 0 && squares.size() < count; tries--) {
      Square square = Boards.anySquare(box, random);
      if (taken.add(square)) {
        squares.add(square);
      }
    }
    return squares;
  }
}
