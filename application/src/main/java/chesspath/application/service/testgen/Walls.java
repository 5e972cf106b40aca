package chesspath.application.service.testgen;

import chesspath.domain.Box;
import chesspath.domain.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/** The kinds of walls that tests have. */
enum Walls {
  NONE,
  SPARSE,
  DENSE,
  MAZE,
  /** One corridor that runs to and fro, for the longest route that a board can have. */
  SERPENTINE,
  AROUND_THE_TARGET;

  /** Tells the walls of this kind within a field. */
  Predicate<Square> draw(Box field, Square target, Random random) {
    int width = (int) field.width();
    BitSet passages = this == MAZE ? passages(width, (int) field.height(), random) : new BitSet();
    double share = this == DENSE ? 0.3 + 0.3 * random.nextDouble() : 0.25 * random.nextDouble();
    int thickness = 1 + random.nextInt(2);
    return square -> {
      int x = square.x() - field.minX();
      int y = square.y() - field.minY();
      return switch (this) {
        case NONE -> false;
        case SPARSE, DENSE -> random.nextDouble() < share;
        case MAZE -> !passages.get(y * width + x);
        case SERPENTINE -> y % 2 == 1 && x != (y % 4 == 1 ? width - 1 : 0);
        case AROUND_THE_TARGET ->
            Math.max(Math.abs(square.x() - target.x()), Math.abs(square.y() - target.y()))
                <= thickness;
      };
    };
  }

  /** A maze by randomised depth-first search, on the squares whose coordinates are both even. */
  private static BitSet passages(int width, int height, Random random) {
    BitSet open = new BitSet();
    open.set(0);
    Deque<Square> way = new ArrayDeque<>(List.of(new Square(0, 0)));
    while (!way.isEmpty()) {
      Square at = way.peek();
      List<Square> unvisited = new ArrayList<>(4);
      for (int side = 0; side < 4; side++) {
        int x = at.x() + (side == 0 ? 2 : side == 1 ? -2 : 0);
        int y = at.y() + (side == 2 ? 2 : side == 3 ? -2 : 0);
        if (x >= 0 && x < width && y >= 0 && y < height && !open.get(y * width + x)) {
          unvisited.add(new Square(x, y));
        }
      }
      if (unvisited.isEmpty()) {
        way.pop();
      } else {
        Square next = unvisited.get(random.nextInt(unvisited.size()));
        open.set(next.y() * width + next.x());
        open.set((at.y() + next.y()) / 2 * width + (at.x() + next.x()) / 2);
        way.push(next);
      }
    }
    return open;
  }
}
