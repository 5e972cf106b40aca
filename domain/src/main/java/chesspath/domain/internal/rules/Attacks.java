package chesspath.domain.internal.rules;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What the enemies attack once the mover has left its start. Squares are packed and sorted. */
final class Attacks {
  private Attacks() {}

  /** The attacked squares, once for each attacker. */
  static long[] squares(Terrain terrain) {
    Map<Character, MoveGenerator> byLetter = new HashMap<>();
    LongStream.Builder squares = LongStream.builder();
    for (Chessman enemy : terrain.bystanders().enemies()) {
      byLetter
          .computeIfAbsent(enemy.letter(), letter -> new MoveGenerator(enemy.attacks(), terrain))
          .forEachFrom(PackedSquare.of(enemy.square()), squares);
    }
    return squares.build().sorted().toArray();
  }

  /**
   * The squares on which the mover blocks or takes every attacker of its king; null if there is no
   * attacker.
   */
  static long @Nullable [] shields(Terrain terrain, long[] attacked) {
    long[] shields = null;
    for (Chessman man : terrain.bystanders().ownKings()) {
      long king = PackedSquare.of(man.square());
      boolean isAttacked = Arrays.binarySearch(attacked, king) >= 0;
      for (Chessman enemy : isAttacked ? terrain.bystanders().enemies() : List.<Chessman>of()) {
        MoveGenerator moves = new MoveGenerator(enemy.attacks(), terrain);
        long attacker = PackedSquare.of(enemy.square());
        if (moves.isClear(attacker, king)) {
          LongStream.Builder reached = LongStream.builder().add(attacker);
          moves.forEachFrom(attacker, reached);
          shields =
              (shields == null ? reached.build().sorted() : Arrays.stream(shields))
                  .filter(square -> square == attacker || moves.passes(attacker, king, square))
                  .toArray();
        }
      }
    }
    return shields;
  }
}
