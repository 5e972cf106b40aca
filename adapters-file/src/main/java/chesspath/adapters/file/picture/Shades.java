package chesspath.adapters.file.picture;

import chesspath.domain.Messages;
import chesspath.domain.route.DistanceMap;

/** Colours for the distances of a map. They darken steadily, so that they can be read in grey. */
public final class Shades {
  private static final int[] RAMP = {0xFBE98C, 0x9BD49B, 0x3FA7B5, 0x2F56A6};

  private final int farthest;
  private final int step;

  /** Groups the distances into no more than so many shades. */
  public Shades(DistanceMap map, int most) {
    farthest = map.farthest();
    step = farthest / most + 1;
  }

  public int farthest() {
    return farthest;
  }

  /** How many distances share a shade. */
  public int step() {
    return step;
  }

  /** In words, the distances of the shade that starts at this one. */
  public String range(int first) {
    int last = Math.min(farthest, first + step - 1);
    return (last > first ? Messages.number(first) + "–" : "")
        + Messages.count(last, "move")
        + (last == 1 && first == 0 ? "s" : "");
  }

  /** As 0xRRGGBB. */
  public int colour(int moves) {
    double place = depth(moves) * (RAMP.length - 1);
    int before = Math.min((int) place, RAMP.length - 2);
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = RAMP[before] >> shift & 0xFF;
      int to = RAMP[before + 1] >> shift & 0xFF;
      colour |= (int) Math.round(from + (to - from) * (place - before)) << shift;
    }
    return colour;
  }

  /** Whether text on this shade should be white. */
  public boolean isDark(int moves) {
    return depth(moves) > 0.76;
  }

  private double depth(int moves) {
    int shade = moves / step;
    return (double) shade / Math.max(1, farthest / step);
  }
}
