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
  private int[] layer = new int[1];

  /** Each has a place in the layer in its high half, and in its low half a square one move back. */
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
      layer = Arrays.copyOf(layer, moves.length);
    }
    moveCount = 0;
    for (int offset : offsets) {
      for (int place = 0; (place = tryMove(offset, place, size, wanted)) < size; ) {
        copyTileOf(layer[place] + offset, levels);
      }
    }
    return makeLayer();
  }

  /** Makes the squares of the moves the layer, puts their places in the moves, and counts them. */
  private int makeLayer() {
    int size = 0;
    for (int i = 0; i < moveCount; i++) {
      int square = (int) moves[i];
      if (marks[square] >= 0) {
        marks[square] = ~size;
        layer[size++] = square;
      }
      moves[i] += ~marks[square] - square;
    }
    for (int place = 0; place < size; place++) {
      marks[layer[place]] = none;
    }
    return size;
  }

  /**
   * Tries one move from the squares of the layer, from a place on. The loop is fast for having no
   * call and no branch that is hard to predict.
   *
   * @return the place at which it needs a tile that is not copied yet, else the size
   */
  private int tryMove(int offset, int first, int size, int wanted) {
    int count = moveCount;
    int place = first;
    for (; place < size; place++) {
      int square = layer[place] + offset;
      int mark = marks[square];
      if (mark < none) {
        break;
      }
      moves[count] = (long) place << 32 | square;
      count += ((mark ^ wanted) - 1) >>> 31;
    }
    moveCount = count;
    return place;
  }

  private void copyTileOf(int square, LevelLog levels) {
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
  }

  private int corner(int tile) {
    return 8 * (tile / grid.stride * width + tile % grid.stride);
  }
}
