package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;

/**
 * The lowest byte of each distance of {@link Labels}, hub by hub. A walk reads one hub's for many
 * neighbours, which then lie together. The byte is enough where moves can be taken back, since a
 * move then changes a distance by 1 at most.
 */
final class HubFields {
  private final byte[] distances;

  /** Throws {@link Shortage}. */
  HubFields(Labels labels, Account account) {
    long size = Region.distancesOf(labels.regions);
    account.charge(size);
    distances = new byte[(int) size];
    labels.regions.parallelStream().forEach(region -> copy(region, labels));
  }

  private void copy(Region region, Labels labels) {
    for (Region cut = region; cut != null; cut = cut.parent) {
      for (int hub = cut.labelLength() - cut.hubs(); hub < cut.labelLength(); hub++) {
        int field = field(cut, hub);
        for (int vertex = region.firstOwn, place = region.firstLabel + hub;
            vertex < region.end;
            vertex++, place += region.labelLength()) {
          distances[field + vertex] = (byte) labels.distances.get(place);
        }
      }
    }
  }

  /** What {@link #distance} needs to know of one of the hubs that cut a region. */
  static int field(Region cut, int hub) {
    return cut.firstField
        + (hub - cut.labelLength() + cut.hubs()) * (cut.end - cut.start)
        - cut.start;
  }

  /**
   * For a vertex of the hub's region, whose distance is known to be at most 255 more than {@code
   * least}.
   */
  int distance(int field, int vertex, int least) {
    return least + ((distances[field + vertex] - least) & 0xFF);
  }
}
