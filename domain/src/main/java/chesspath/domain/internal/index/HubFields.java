package chesspath.domain.internal.index;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;

/**
 * The distances of {@link Labels} once more, hub by hub. A walk reads one hub's for many
 * neighbours, which then lie together.
 */
final class HubFields {
  private final DistanceArray distances;

  /** Throws {@link Shortage}. */
  HubFields(Labels labels, Account account) {
    distances =
        new DistanceArray(Region.distancesOf(labels.regions), labels.distances.wide, account);
    labels.regions.parallelStream().forEach(region -> copy(region, labels));
  }

  private void copy(Region region, Labels labels) {
    for (Region cut = region; cut != null; cut = cut.parent) {
      for (int hub = cut.labelLength() - cut.hubs(); hub < cut.labelLength(); hub++) {
        distances.gather(
            field(cut, hub) + region.firstOwn,
            region.end - region.firstOwn,
            labels.distances,
            region.firstLabel + hub,
            region.labelLength());
      }
    }
  }

  /** What {@link #distance} needs to know of one of the hubs that cut a region. */
  static int field(Region cut, int hub) {
    return cut.firstField
        + (hub - cut.labelLength() + cut.hubs()) * (cut.end - cut.start)
        - cut.start;
  }

  /** For a vertex of the hub's region. */
  int distance(int field, int vertex) {
    return distances.get(field + vertex);
  }
}
