package chesspath.adapters.file.picture;

import chesspath.domain.Messages;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Counts of move numbers in a fixed number of bins, which widen as larger numbers come. */
final class Histogram {
  private static final int BINS = 32;

  private final long[] counts = new long[BINS];

  /** Each bin is 2 to this power wide, so the order of adding does not change the bins. */
  private int scale;

  void add(long moves, long count) {
    while (moves >> scale >= BINS) {
      widen();
    }
    counts[(int) (moves >> scale)] += count;
  }

  void addAll(Histogram other) {
    while (scale < other.scale) {
      widen();
    }
    for (int bin = 0; bin < BINS; bin++) {
      add((long) bin << other.scale, other.counts[bin]);
    }
  }

  private void widen() {
    for (int bin = 0; bin < BINS; bin++) {
      counts[bin] = bin < BINS / 2 ? counts[2 * bin] + counts[2 * bin + 1] : 0;
    }
    scale++;
  }

  /** The bins from the first that is used to the last, by their labels. */
  Map<String, Long> bins() {
    int[] used = IntStream.range(0, BINS).filter(bin -> counts[bin] > 0).toArray();
    Map<String, Long> bins = new LinkedHashMap<>();
    for (int bin = used.length == 0 ? BINS : used[0];
        used.length > 0 && bin <= used[used.length - 1];
        bin++) {
      String upTo = scale == 0 ? "" : "–" + Messages.number(((bin + 1L) << scale) - 1);
      bins.put(Messages.number((long) bin << scale) + upTo, counts[bin]);
    }
    return bins;
  }
}
