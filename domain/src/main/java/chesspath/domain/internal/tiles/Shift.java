package chesspath.domain.internal.tiles;

import java.util.ArrayList;
import java.util.List;

/**
 * The part of a leap that lands in one tile. A leap takes a tile's squares to at most four tiles.
 *
 * @param offset from the tile that it leaves to the tile that it lands in
 * @param rotation how far left it rotates the bits
 * @param mask the squares that it can land on
 */
record Shift(int offset, int rotation, long mask) {
  static List<Shift> of(int dx, int dy, int stride) {
    List<Shift> parts = new ArrayList<>();
    long leftFiles = TileGrid.files(dx & 7);
    long lowRanks = TileGrid.ranks(dy & 7);
    for (int up = 0; up < 2; up++) {
      for (int right = 0; right < 2; right++) {
        long mask = (right == 1 ? leftFiles : ~leftFiles) & (up == 1 ? lowRanks : ~lowRanks);
        if (mask != 0) {
          int offset = ((dy >> 3) + up) * stride + (dx >> 3) + right;
          parts.add(new Shift(offset, 8 * ((dy & 7) - right) + (dx & 7), mask));
        }
      }
    }
    return parts;
  }

  long apply(long bits) {
    return Long.rotateLeft(bits, rotation) & mask;
  }
}
