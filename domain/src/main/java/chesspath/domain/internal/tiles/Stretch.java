package chesspath.domain.internal.tiles;

import chesspath.domain.internal.geometry.Vector;
import java.util.Arrays;

/**
 * Learns by what share routes exceed their lower bound. Among scattered walls that depends on the
 * direction: along one of the piece's own leaps every wall costs a move, and between two of them
 * there is a way round.
 */
final class Stretch {
  private static final int DIRECTIONS = 32;

  /** Past this share the walls make a maze, in which the direction says nothing. */
  private static final double MAZE = 0.2;

  /** NaN until a route has gone that way. */
  private final double[] byDirection = new double[DIRECTIONS + 1];

  private double overall = 0.05;

  Stretch() {
    Arrays.fill(byDirection, Double.NaN);
  }

  double guess(Vector route) {
    double known = byDirection[direction(route)];
    return Double.isNaN(known) || overall > MAZE ? overall : known;
  }

  /** A guess that is too low costs a second search, so it rises faster than it sinks. */
  void learn(Vector route, double needed) {
    double guess = guess(route);
    byDirection[direction(route)] = guess + (needed - guess) * (needed > guess ? 0.3 : 0.2);
    overall += (needed - overall) * (needed > overall ? 0.6 : 0.1);
  }

  private static int direction(Vector route) {
    return (int) (DIRECTIONS * Math.abs(route.x()) / (Math.abs(route.x()) + Math.abs(route.y())));
  }
}
