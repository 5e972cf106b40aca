package chesspath.domain.internal.formula;

import chesspath.domain.internal.geometry.Cone;
import chesspath.domain.internal.geometry.Vector;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Gomory's group relaxation of the question "how few moves add up to this vector?", in which one or
 * both corners of a {@link Cone} may be played a negative number of times.
 *
 * <p>Those corners waste nothing, so only the other moves matter, and only modulo the corners: a
 * small space, in which Dijkstra's algorithm finds the least wasteful detour for each remainder.
 * When the corners then come out at zero or more, the relaxed optimum is a real route, and so it is
 * the shortest.
 */
final class GroupRelaxation {
  static final long UNDECIDED = -2;

  private record Detour(long waste, long moves, long alpha, long beta) {}

  private final long area;
  private final boolean freeA;
  private final boolean freeB;
  private final Map<Long, Detour> best = new HashMap<>();

  /**
   * Tabulates the detours.
   *
   * @param extent the coordinate of a corner that is not free is wanted from 0 to this
   */
  GroupRelaxation(Cone cone, List<Vector> leaps, boolean freeA, boolean freeB, long extent) {
    area = cone.area();
    this.freeA = freeA;
    this.freeB = freeB;
    // In one dimension, steps can be ordered to overshoot by no more than the longest of them.
    long overshoot = 0;
    for (Vector leap : leaps) {
      overshoot = Math.max(overshoot, Math.abs(freeA ? cone.beta(leap) : cone.alpha(leap)));
    }
    Queue<Detour> queue =
        new PriorityQueue<>(
            Comparator.comparingLong(Detour::waste).thenComparingLong(Detour::moves));
    queue.add(new Detour(0, 0, 0, 0));
    while (!queue.isEmpty()) {
      Detour detour = queue.remove();
      long fixed = !freeA ? detour.alpha : !freeB ? detour.beta : 0;
      if (fixed >= -overshoot
          && fixed <= extent + overshoot
          && best.putIfAbsent(key(detour.alpha, detour.beta), detour) == null) {
        for (Vector leap : leaps) {
          queue.add(
              new Detour(
                  detour.waste + area - cone.progress(leap),
                  detour.moves + 1,
                  detour.alpha + cone.alpha(leap),
                  detour.beta + cone.beta(leap)));
        }
      }
    }
  }

  /** The moves for a vector in the cone's coordinates, -1, or {@link #UNDECIDED}. */
  long moves(long alpha, long beta) {
    Detour detour = best.get(key(alpha, beta));
    if (detour == null) {
      return -1;
    }
    return alpha < detour.alpha || beta < detour.beta
        ? UNDECIDED
        : detour.moves + (alpha - detour.alpha + beta - detour.beta) / area;
  }

  /** From this coordinate on, a corner is never played a negative number of times. */
  long extent() {
    long extent = 0;
    for (Detour detour : best.values()) {
      extent = Math.max(extent, Math.max(detour.alpha, detour.beta));
    }
    return extent;
  }

  private long key(long alpha, long beta) {
    if (!freeA) {
      return alpha * area + Math.floorMod(beta, area);
    }
    return (freeB ? Math.floorMod(beta, area) : beta) * area + Math.floorMod(alpha, area);
  }
}
