package chesspath.domain.tiles;

import chesspath.domain.Packed;
import chesspath.domain.Square;
import chesspath.domain.rules.MoveGenerator;
import java.util.Arrays;

/** The distance between one square and every other, from one whole search. Immutable. */
public final class Field {
  final TileGrid grid;
  final Trail trail;
  private final MoveGenerator generator;
  private final int depth;

  Field(MoveGenerator generator, TileGrid grid, Wave wave, long origin) {
    this.generator = generator;
    this.grid = grid;
    trail = new Trail(grid);
    wave.start(origin, Estimate.NONE, Wave.UNBOUNDED, trail);
    while (wave.frontier.size > 0) {
      wave.advance();
    }
    depth = wave.level() - 1;
  }

  /** The moves for a packed square of the board, by capture if an enemy stands there; or -1. */
  public long moves(long square) {
    if (!generator.terrain().isPrey(square)) {
      return level(square);
    }
    long[] nearest = {Long.MAX_VALUE};
    generator.forEachBefore(
        square,
        before ->
            nearest[0] = level(before) < 0 ? nearest[0] : Math.min(nearest[0], level(before)));
    return nearest[0] == Long.MAX_VALUE ? -1 : nearest[0] + 1;
  }

  int level(long square) {
    return trail.level(grid.tile(square), grid.bit(square));
  }

  /** The {@link #moves} for each square of a rank, from the left. */
  public int[] rank(int y) {
    int[] moves = new int[(int) grid.box.width()];
    Arrays.fill(moves, -1);
    long first = Packed.of(grid.box.minX(), y);
    int shift = Long.numberOfTrailingZeros(grid.bit(first));
    for (int x = 0, tile = grid.tile(first); x < moves.length; x += 8, tile++) {
      for (int entry = trail.newest(tile); entry != 0; entry = trail.before(entry)) {
        for (long files = trail.squares(entry) >>> shift & 0xFF; files != 0; files &= files - 1) {
          moves[x + Long.numberOfTrailingZeros(files)] = trail.level(entry);
        }
      }
    }
    for (Square enemy : generator.terrain().prey()) {
      if (enemy.y() == y) {
        moves[enemy.x() - grid.box.minX()] = (int) moves(Packed.of(enemy));
      }
    }
    return moves;
  }

  /** The most {@link #moves} that any square takes. */
  public int farthest() {
    long farthest = depth;
    for (Square enemy : generator.terrain().prey()) {
      farthest = Math.max(farthest, moves(Packed.of(enemy)));
    }
    return (int) farthest;
  }
}
