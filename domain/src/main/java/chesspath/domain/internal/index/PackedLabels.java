package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import java.util.stream.IntStream;

/**
 * Finished {@link PrunedLabels} in one array, where a query waits less for memory. A hub and its
 * distance share an int if they fit. Immutable.
 */
final class PackedLabels {
  /** Line 0 stands for none, and has an empty label. */
  private final int[] first;

  private final int[] entries;

  /** 0 if a hub and its distance share an int, and 1 if the distance is in the next. */
  private final int toDistance;

  private final int hubShift;
  private final int distanceMask;

  PackedLabels(PrunedLabels built, Account account) {
    int[][] labels = built.labels;
    int distanceBits = Integer.SIZE - Integer.numberOfLeadingZeros(built.longest);
    boolean share = distanceBits < Integer.numberOfLeadingZeros(labels.length);
    toDistance = share ? 0 : 1;
    hubShift = share ? distanceBits : 0;
    distanceMask = (1 << distanceBits) - 1;
    long size = IntStream.of(built.lengths).asLongStream().sum() / (share ? 2 : 1);
    if (size > Integer.MAX_VALUE / 2) {
      throw new Shortage();
    }
    account.charge(Integer.BYTES * size);
    first = new int[labels.length + 2];
    entries = new int[(int) size];
    for (int line = 0, at = 0; line < labels.length; line++) {
      for (int i = 0; i < built.lengths[line]; i += 2, at += 1 + toDistance) {
        entries[at] = labels[line][i] << hubShift;
        entries[at + toDistance] |= labels[line][i + 1];
      }
      first[line + 2] = at;
    }
  }

  int lines() {
    return first.length - 1;
  }

  /** Raises each of a line's hubs to at least {@code base} less its distance. */
  void note(int line, int[] hubs, int base) {
    for (int at = first[line], end = first[line + 1]; at < end; at += 1 + toDistance) {
      int hub = entries[at] >>> hubShift;
      hubs[hub] = Math.max(hubs[hub], base - (entries[at + toDistance] & distanceMask));
    }
  }

  /** The most that any of a line's hubs has, less its distance. */
  int best(int line, int[] hubs) {
    int best = 0;
    for (int at = first[line], end = first[line + 1]; at < end; at += 1 + toDistance) {
      best =
          Math.max(
              best, hubs[entries[at] >>> hubShift] - (entries[at + toDistance] & distanceMask));
    }
    return best;
  }
}
