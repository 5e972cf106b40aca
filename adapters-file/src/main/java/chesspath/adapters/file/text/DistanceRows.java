package chesspath.adapters.file.text;

import chesspath.application.port.TextBuffer;
import chesspath.domain.route.DistanceMap;

/**
 * Distances as a line for each rank from the top: the moves, -1 for unreachable and # for a wall.
 */
public final class DistanceRows {
  private DistanceRows() {}

  public static void write(DistanceMap map, char separator, TextBuffer out) {
    for (int y = map.board().height() - 1; y >= 0; y--) {
      int[] rank = map.rank(y);
      for (int x = 0; x < rank.length; x++) {
        (rank[x] == DistanceMap.WALL ? out.add('#') : out.add(rank[x]))
            .add(x + 1 < rank.length ? separator : '\n');
      }
    }
  }
}
