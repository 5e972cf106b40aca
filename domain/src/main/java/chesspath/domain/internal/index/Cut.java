package chesspath.domain.internal.index;

/** A graph's vertices in three parts, with no edge between the left and the right. */
final class Cut {
  final int[] left;
  final int[] hubs;
  final int[] right;

  Cut(int[] left, int[] hubs, int[] right) {
    this.left = left;
    this.hubs = hubs;
    this.right = right;
  }

  /** Lower for fewer hubs, and for sides of more equal size. */
  static double cost(int left, int hubs, int right) {
    return (hubs + 0.01) / ((left + 1.0) * (right + 1.0));
  }

  double cost() {
    return cost(left.length, hubs.length, right.length);
  }
}
