package chesspath.domain.internal.tiles;

import chesspath.domain.internal.geometry.Vector;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import org.jspecify.annotations.Nullable;

/** All that searches on one board for one piece share, and never change. */
final class TileBoard {
  final MoveGenerator generator;
  final TileGrid grid;
  final boolean reversible;

  /**
   * About the nanoseconds that a search takes for each tile that it spreads from, as measured on
   * game maps and mazes.
   */
  final long workPerTile;

  final Kernel[] forward;
  final Kernel[] backward;
  final OpenBoardBound openForward;
  final OpenBoardBound openBackward;

  /** Null for a piece that rides: geometry says too little about its distances. */
  final @Nullable MoveOrdering orderForward;

  final @Nullable MoveOrdering orderBackward;

  TileBoard(MoveGenerator generator, Account account) {
    this.generator = generator;
    grid = new TileGrid(generator, account);
    reversible = generator.isReversible();
    forward = Kernel.of(generator.forward(), grid);
    backward = reversible ? forward : Kernel.of(generator.backward(), grid);
    openForward = new OpenBoardBound(generator.forward(), generator.reach(), grid);
    openBackward =
        reversible
            ? openForward
            : new OpenBoardBound(generator.backward(), generator.reach(), grid);
    boolean rides = generator.rides();
    workPerTile = rides ? 45L * generator.forward().size() : 24 + 2L * generator.forward().size();
    orderForward = rides ? null : new MoveOrdering(generator.forward());
    orderBackward = rides || reversible ? orderForward : new MoveOrdering(generator.backward());
  }

  /** False for a route from an attacked square, or one that ends in a capture. */
  boolean canStopOnBoth(long from, long to) {
    return grid.canStop(from) && grid.canStop(to);
  }

  /** The greatest length, up to so many moves, that a route between two squares could have. */
  int possibleLength(long from, long to, int moves) {
    return orderForward == null || generator.endsInOtherMove(to)
        ? moves
        : moves - orderForward.parityGap(Vector.between(from, to), moves);
  }
}
