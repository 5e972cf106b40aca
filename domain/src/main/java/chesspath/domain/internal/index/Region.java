package chesspath.domain.internal.index;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of the dissection, whose vertices are numbered from {@code start} up to {@code end}. Its
 * own vertices come last: the hubs that cut it, or all of them in a leaf.
 */
final class Region {
  /** So that a set of a leaf's vertices is one {@code long}. */
  static final int LARGEST_LEAF = Long.SIZE;

  final int start;
  final int firstOwn;
  final int end;
  final boolean isLeaf;

  final @Nullable Region parent;

  /** Where the {@link Labels} of its own vertices start; set once the dissection is done. */
  int firstLabel;

  /** Where the {@link HubFields} of its hubs start; set when they are made. */
  int firstField;

  /** The way from the root, from the highest bit down: 0 for left and 1 for right. */
  final long turns;

  /** For each depth down to this one, the number of hubs up to and with that depth. */
  private final int[] hubsByDepth;

  private final int depth;
  private final int labelLength;

  Region(@Nullable Region parent, long turns, int start, int end, int hubs, boolean isLeaf) {
    this.parent = parent;
    this.turns = turns;
    this.start = start;
    this.end = end;
    this.isLeaf = isLeaf;
    firstOwn = isLeaf ? start : end - hubs;
    hubsByDepth =
        parent == null
            ? new int[1]
            : Arrays.copyOf(parent.hubsByDepth, parent.hubsByDepth.length + 1);
    depth = hubsByDepth.length - 1;
    hubsByDepth[depth] = labelLength = hubs + (parent == null ? 0 : parent.labelLength());
  }

  int depth() {
    return depth;
  }

  int hubs() {
    return isLeaf ? 0 : end - firstOwn;
  }

  /** The place in a label of the first hub that cuts this region. */
  int firstHub() {
    return labelLength - hubs();
  }

  /** How many distances each of its own vertices has. */
  int labelLength() {
    return labelLength;
  }

  /** How many hubs, from the first on, its vertices share with those of another region. */
  int hubsSharedWith(Region other) {
    return hubsByDepth[
        Math.min(Long.numberOfLeadingZeros(turns ^ other.turns), Math.min(depth(), other.depth()))];
  }

  /** This region or the one above it that is cut by the hub with this place in a label. */
  Region cutBy(int hub) {
    return parent != null && hub < parent.labelLength ? parent.cutBy(hub) : this;
  }

  boolean holds(int vertex) {
    return vertex >= start && vertex < end;
  }

  long distances() {
    return (long) (end - firstOwn) * labelLength;
  }

  static long distancesOf(List<Region> regions) {
    return regions.stream().mapToLong(Region::distances).sum();
  }
}
