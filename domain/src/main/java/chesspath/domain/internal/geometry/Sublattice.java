package chesspath.domain.internal.geometry;

import chesspath.domain.Move;
import java.util.List;

/** Rules out the squares that no sum of leaps reaches, as the other colour is for a bishop. */
public final class Sublattice {
  private final Vector[] leaps;
  private final long cellArea;

  public Sublattice(List<Move> moves) {
    leaps = new Vector[moves.size()];
    long area = 0;
    for (int i = 0; i < leaps.length; i++) {
      leaps[i] = Vector.of(moves.get(i));
      for (int j = 0; j < i; j++) {
        area = Vector.gcd(area, leaps[i].cross(leaps[j]));
      }
    }
    cellArea = area;
  }

  /** Whether taking the vector as one more leap would make the lattice finer. */
  public boolean excludes(Vector vector) {
    for (int i = 0; i < leaps.length && cellArea != 1; i++) {
      long cross = leaps[i].cross(vector);
      if ((cellArea == 0 ? cross : cross % cellArea) != 0) {
        return true;
      }
    }
    return leaps.length == 0 && vector.span() > 0;
  }
}
