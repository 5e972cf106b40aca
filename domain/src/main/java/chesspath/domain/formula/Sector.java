package chesspath.domain.formula;

import chesspath.domain.geometry.Cone;
import chesspath.domain.geometry.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Distances within one {@link Cone}, for all but a bounded patch at its tip. */
final class Sector {
  private final Cone cone;
  private final List<Vector> leaps;
  private final Remainders inside;
  private final long extent;
  private volatile @Nullable Remainders alongA;
  private volatile @Nullable Remainders alongB;

  Sector(Cone cone, List<Vector> leaps) {
    this.cone = cone;
    this.leaps = leaps;
    inside = new Remainders(cone, leaps, true, true, 0);
    extent = inside.extent();
  }

  /** The moves for a vector in the cone, -1, or {@link Remainders#UNDECIDED} near the tip. */
  long moves(Vector vector) {
    long alpha = cone.alpha(vector);
    long beta = cone.beta(vector);
    long moves = inside.moves(alpha, beta);
    if (moves != Remainders.UNDECIDED) {
      return moves;
    }
    // So the smaller coordinate is below the extent, and only the other corner can be left free.
    boolean nearA = beta <= alpha;
    Remainders along = nearA ? alongA : alongB;
    if (along == null) {
      along = new Remainders(cone, leaps, nearA, !nearA, extent);
      if (nearA) {
        alongA = along;
      } else {
        alongB = along;
      }
    }
    return along.moves(alpha, beta);
  }
}
