package chesspath.domain.internal.index;

import chesspath.domain.Box;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import java.util.Random;

/**
 * What some random squares tell of a board.
 *
 * @param squares about how many the mover may stop on
 * @param movesEach from one of them, on average
 */
record BoardSample(double squares, double movesEach) {
  private static final int SIZE = 500;

  static BoardSample of(MoveGenerator generator) {
    Terrain terrain = generator.terrain();
    Box box = terrain.bounds();
    Random random = new Random(1);
    long[] moves = {0};
    int open = 0;
    for (int i = 0; i < SIZE; i++) {
      long square =
          PackedSquare.of(
              box.minX() + random.nextInt((int) box.width()),
              box.minY() + random.nextInt((int) box.height()));
      if (terrain.canStop(square)) {
        open++;
        generator.forEachFrom(square, next -> moves[0] += terrain.canStop(next) ? 1 : 0);
      }
    }
    return new BoardSample(
        (double) box.width() * box.height() * open / SIZE, (double) moves[0] / Math.max(1, open));
  }
}
