package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import java.util.stream.IntStream;

/**
 * The lowest two bits of each distance of {@link Labels}, hub by hub. A walk reads one hub's for
 * many neighbours, which then lie together. Two bits are enough where moves can be taken back,
 * since a move then changes a distance by 1 at most.
 */
final class HubFields {
  /** A word holds 32 vertices in a row, from a multiple of 32. */
  private static final int VERTICES_PER_WORD = 32;

  private final long[] words;

  /** Throws {@link Shortage}. */
  HubFields(Labels labels, Region[] regionOf, Account account) {
    long size = 0;
    for (Region cut : labels.regions) {
      cut.firstField = (int) size;
      size += (long) cut.hubs() * wordsPerHub(cut);
    }
    account.charge(Long.BYTES * size);
    words = new long[(int) size];
    IntStream.rangeClosed(0, regionOf.length / VERTICES_PER_WORD)
        .parallel()
        .forEach(
            word -> {
              int end = Math.min(regionOf.length, (word + 1) * VERTICES_PER_WORD);
              for (int vertex = word * VERTICES_PER_WORD; vertex < end; vertex++) {
                copy(vertex, regionOf[vertex], labels);
              }
            });
  }

  private void copy(int vertex, Region region, Labels labels) {
    int label = labels.start(vertex);
    for (Region cut = region; cut != null; cut = cut.parent) {
      int stride = wordsPerHub(cut);
      int word = field(cut, cut.firstHub()) + vertex / VERTICES_PER_WORD;
      for (int hub = cut.firstHub(); hub < cut.labelLength(); hub++, word += stride) {
        words[word] |= (labels.distances.get(label + hub) & 3L) << (2 * vertex);
      }
    }
  }

  private static int wordsPerHub(Region cut) {
    return cut.end / VERTICES_PER_WORD - cut.start / VERTICES_PER_WORD + 1;
  }

  /** What {@link #endsLike} needs to know of one of the hubs that cut a region. */
  static int field(Region cut, int hub) {
    return cut.firstField
        + (hub - cut.firstHub()) * wordsPerHub(cut)
        - cut.start / VERTICES_PER_WORD;
  }

  /** Whether the distance of a vertex of the hub's region ends in the same two bits as this one. */
  boolean endsLike(int field, int vertex, int distance) {
    return (((words[field + vertex / VERTICES_PER_WORD] >>> (2 * vertex)) ^ distance) & 3) == 0;
  }
}
