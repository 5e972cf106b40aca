package chesspath.domain.internal.rules;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the enemies attack on one terrain. Squares are packed. For one thread. */
final class Attacks {

  private final Terrain terrain;
  private final Bystanders bystanders;
  private final IdentityHashMap<Piece, MoveGenerator> byPiece = new IdentityHashMap<>(4);

  /** The terrain tells what is in the way, whatever it says of attacks. */
  Attacks(Terrain terrain) {
    this.terrain = terrain;
    bystanders = terrain.bystanders();
  }

  /** The moves with which an enemy attacks. */
  MoveGenerator of(Chessman enemy) {
    MoveGenerator moves = byPiece.get(enemy.piece());
    if (moves == null) {
      moves = new MoveGenerator(enemy.attacks(), terrain);
      byPiece.put(enemy.piece(), moves);
    }
    return moves;
  }

  /** The squares that the enemies among some pieces attack. */
  SquareSet by(List<Chessman> men) {
    SquareSet.Builder squares = new SquareSet.Builder();
    for (Chessman man : men) {
      long square = PackedSquare.of(man.square());
      if (man.isBlack() != bystanders.black() && terrain.isOccupied(square)) {
        of(man).forEachFrom(square, squares);
      }
    }
    return squares.build();
  }

  /** The enemies that attack a square, found along the lines from it. */
  List<Chessman> on(long square) {
    List<Chessman> attackers = new ArrayList<>();
    for (Chessman kind : bystanders.enemyKinds()) {
      of(kind)
          .forEachBefore(
              square,
              before -> {
                Chessman enemy = bystanders.enemyOn(before);
                if (enemy != null
                    && enemy.letter() == kind.letter()
                    && terrain.isOccupied(before)
                    && (bystanders.hasUsualEnemies() || of(enemy).isClear(before, square))) {
                  attackers.add(enemy);
                }
              });
    }
    return attackers;
  }

  /**
   * The squares on which the mover blocks or takes every attacker of its king; null if there is no
   * attacker.
   */
  @Nullable SquareSet shields(SquareSet attacked) {
    SquareSet shields = null;
    for (Chessman man : bystanders.ownKings()) {
      long king = PackedSquare.of(man.square());
      boolean matters =
          (shields == null || !shields.isEmpty())
              && terrain.isOccupied(king)
              && attacked.contains(king);
      for (Chessman enemy : matters ? on(king) : List.<Chessman>of()) {
        long attacker = PackedSquare.of(enemy.square());
        shields =
            (shields == null ? by(List.of(enemy)).toggling(SquareSet.of(attacker)) : shields)
                .filter(square -> square == attacker || of(enemy).passes(attacker, king, square));
      }
    }
    return shields;
  }
}
