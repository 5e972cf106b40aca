package chesspath.domain.internal.formula;

import chesspath.domain.internal.geometry.Cone;
import chesspath.domain.internal.geometry.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Distances within one {@link Cone}, for all but a bounded patch at its tip. */
final class ConeDistances {
  private final Cone cone;
  private final List<Vector> leaps;
  private final GroupRelaxation inside;
  private final long extent;
  private volatile @Nullable GroupRelaxation alongA;
  private volatile @Nullable GroupRelaxation alongB;

  ConeDistances(Cone cone, List<Vector> leaps) {
    this.cone = cone;
    this.leaps = leaps;
    inside = new GroupRelaxation(cone, leaps, true, true, 0);
    extent = inside.extent();
  }

  /** The moves for a vector in the cone, -1, or {@link GroupRelaxation#UNDECIDED} near the tip. */
  long moves(Vector vector) {
    long alpha = cone.alpha(vector);
    long beta = cone.beta(vector);
    long moves = inside.moves(alpha, beta);
    if (moves != GroupRelaxation.UNDECIDED) {
      return moves;
    }
    // So the smaller coordinate is below the extent, and only the other corner can be left free.
    boolean nearA = beta <= alpha;
    GroupRelaxation along = nearA ? alongA : alongB;
    if (along == null) {
      along = new GroupRelaxation(cone, leaps, nearA, !nearA, extent);
      if (nearA) {
        alongA = along;
      } else {
        alongB = along;
      }
    }
    return along.moves(alpha, beta);
  }
}
