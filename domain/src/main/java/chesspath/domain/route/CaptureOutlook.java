package chesspath.domain.route;

import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Distances;
import chesspath.domain.internal.rules.SquareSet;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.tiles.FullSearch;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds squares that no route with captures can come to. A search for them would try every set of
 * taken enemies. This takes one search of the board for each enemy at most: whatever could be taken
 * is taken, until nothing more can.
 */
final class CaptureOutlook {
  private static final int FEWEST_ENEMIES = 8;
  private static final int LARGEST_AREA = 1 << 16;

  private CaptureOutlook() {}

  /** True only of squares that are out of reach, though not of all of them. */
  static Predicate<Square> outOfReach(
      Mover mover, Square from, List<Square> takeable, Account scratch) {
    Terrain terrain = mover.generator.terrain();
    // Hoppers, and pieces that capture otherwise than they move, may need an enemy to be there.
    if (takeable.size() < FEWEST_ENEMIES
        || !terrain.bounds().hasAtMost(LARGEST_AREA)
        || !mover.isPlain
        || !mover.piece().captures().equals(mover.piece().moves())
        || !terrain.bystanders().hasUsualEnemies()) {
      return square -> false;
    }
    for (List<Square> taken = List.of(); ; ) {
      Terrain best = terrain.atBestWithout(SquareSet.of(taken));
      Distances field =
          new FullSearch(mover.generator.on(best), scratch).from(PackedSquare.of(from), scratch);
      Predicate<Square> isReached = square -> field.moves(PackedSquare.of(square)) >= 0;
      List<Square> more =
          takeable.stream()
              .filter(isReached)
              .filter(enemy -> !best.isAttacked(PackedSquare.of(enemy)))
              .toList();
      if (more.size() == taken.size()) {
        return isReached.negate();
      }
      taken = more;
    }
  }
}
