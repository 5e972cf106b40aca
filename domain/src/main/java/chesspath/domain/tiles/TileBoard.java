package chesspath.domain.tiles;

import chesspath.domain.Move;
import chesspath.domain.rules.MoveGenerator;
import org.jspecify.annotations.Nullable;

/** All that searches on one board for one piece share, and never change. */
final class TileBoard {
  final MoveGenerator generator;
  final TileGrid grid;
  final boolean reversible;
  final Kernel[] forward;
  final Kernel[] backward;
  final OpenBoardBound openForward;
  final OpenBoardBound openBackward;

  TileBoard(MoveGenerator generator) {
    this.generator = generator;
    grid = new TileGrid(generator);
    reversible = generator.isReversible();
    forward = Kernel.of(generator.forward(), grid);
    backward = reversible ? forward : Kernel.of(generator.backward(), grid);
    openForward = new OpenBoardBound(generator.forward(), generator.reach(), grid);
    openBackward =
        reversible
            ? openForward
            : new OpenBoardBound(generator.backward(), generator.reach(), grid);
  }

  /** A probe, or null for a piece that rides: geometry says too little about its distances. */
  @Nullable Probe newProbe() {
    for (Move move : generator.forward()) {
      if (move.range() > 1) {
        return null;
      }
    }
    Compass ahead = new Compass(generator.forward());
    return new Probe(grid, ahead, reversible ? ahead : new Compass(generator.backward()));
  }
}
