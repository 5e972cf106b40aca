package chesspath.domain.internal.tiles;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Limits;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Counts the shortest paths of a piece that only leaps, from the target back. It copies the levels
 * that it needs into a plain array, where a move is one addition. One thread reuses it.
 */
final class LeapCounter {
  private static final int MOST_TILES = 1 << 17;

  private final TileGrid grid;
  private final int width;
  private final int[] offsets;
  private final LayerCounts counts;

  /**
   * For each square of the grid, row by row: {@link #none} plus 1 plus its level; less than that if
   * its tile is not copied yet; or, for a square of the level at hand, the complement of its place
   * there.
   */
  private final int[] marks;

  private int none;
  private int length;
  private int[] layer = new int[64];
  private int[] earlier = new int[64];
  private long[] moves = {};
  private int moveCount;

  static boolean suits(TileBoard board) {
    return !board.generator.rides()
        && !board.generator.piece().isLame()
        && board.generator.forward().size() <= LayerCounts.MOST_TERMS
        && board.grid.size <= MOST_TILES;
  }

  LeapCounter(TileBoard board, Account account) {
    grid = board.grid;
    width = 8 * grid.stride;
    int rows = 8 * (grid.size / grid.stride + 1);
    account.charge(4L * width * rows);
    marks = new int[width * rows];
    offsets =
        board.generator.backward().stream()
            .mapToInt(move -> move.dy() * width + move.dx())
            .distinct()
            .toArray();
    counts = new LayerCounts(account);
  }

  /**
   * Counts the paths of so many moves.
   *
   * @param levels exact on every shortest path
   * @param limited whether the limits on counting hold
   */
  BigInteger count(LevelLog levels, long to, int pathMoves, boolean limited) {
    none += length + 1;
    length = pathMoves;
    if (none > Integer.MAX_VALUE / 2) {
      Arrays.fill(marks, 0);
      none = 1;
    }
    int bit = Long.numberOfTrailingZeros(grid.bit(to));
    layer[0] = corner(grid.tile(to)) + bit / 8 * width + bit % 8;
    counts.reset();
    long covered = 1;
    for (int level = length - 1, size = 1; level >= 0; level--) {
      size = stepBack(levels, size, none + 1 + level);
      counts.advance(moves, moveCount, size);
      covered += size;
      if (limited && (covered > Limits.MAX_COUNTED_SQUARES || length > Limits.MAX_COUNTED_MOVES)) {
        throw Limits.count();
      }
    }
    return counts.first();
  }

  /**
   * Finds the moves to the layer from squares with a mark, makes those the layer, and returns their
   * number.
   */
  private int stepBack(LevelLog levels, int size, int wanted) {
    if (moves.length < size * offsets.length) {
      moves = new long[2 * size * offsets.length];
    }
    if (earlier.length < size * offsets.length) {
      earlier = new int[2 * size * offsets.length];
    }
    int[] found = earlier;
    int foundCount = 0;
    int count = 0;

    for (int offset : offsets) {
      for (int place = 0; place < size; place++) {
        int square = layer[place] + offset;
        int mark = marks[square];
        if (mark >= 0 && mark != wanted && (mark >= none || copyTileOf(square, levels) != wanted)) {
          continue;
        }
        if (mark >= 0) {
          mark = marks[square] = ~foundCount;
          found[foundCount++] = square;
        }
        moves[count++] = (long) place << 32 | ~mark;
      }
    }
    for (int i = 0; i < foundCount; i++) {
      marks[found[i]] = none;
    }
    moveCount = count;
    earlier = layer;
    layer = found;
    return foundCount;
  }

  /** Returns the square's mark. */
  private int copyTileOf(int square, LevelLog levels) {
    int tile = square / width / 8 * grid.stride + square % width / 8;
    int corner = corner(tile);
    for (int row = 0; row < 8; row++) {
      Arrays.fill(marks, corner + row * width, corner + row * width + 8, none);
    }
    levels.forEach(
        tile,
        -1L,
        (squares, level) -> {
          for (long left = squares; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            marks[corner + (bit >> 3) * width + (bit & 7)] =
                level < length ? none + 1 + level : none;
          }
        });
    return marks[square];
  }

  private int corner(int tile) {
    return 8 * (tile / grid.stride * width + tile % grid.stride);
  }
}
