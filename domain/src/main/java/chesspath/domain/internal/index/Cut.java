package chesspath.domain.internal.index;

/**
 * An order of a graph's vertices: the left side, some hubs, and the right side, which no edge joins
 * to the left.
 */
record Cut(Ordering order, int left, int hubs) {
  /** Lower for fewer hubs, and for sides of more equal size. */
  static double cost(int left, int hubs, int right) {
    return (hubs + 0.01) / ((left + 1.0) * (right + 1.0));
  }

  double cost() {
    return cost(left, hubs, order.size - left - hubs);
  }
}
