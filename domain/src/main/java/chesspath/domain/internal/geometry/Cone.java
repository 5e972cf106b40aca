package chesspath.domain.internal.geometry;

import chesspath.domain.Move;
import java.util.ArrayList;
import java.util.List;

/**
 * The directions between two neighbouring corners of the convex hull of a piece's moves. A vector
 * is (alpha·a + beta·b) / area, and no move has alpha + beta above the area, so that (alpha + beta)
 * / area is a lower bound on the moves that any vector takes.
 *
 * @param flat whether all moves lie on the line of a, so that b is only a second axis
 */
public record Cone(Vector a, Vector b, boolean flat) {
  /** The cones that together hold every direction in which the moves can get anywhere. */
  public static List<Cone> around(List<Move> moves) {
    List<Vector> ends = new ArrayList<>();
    for (Move move : moves) {
      ends.add(Vector.of(move).times(move.range()));
    }
    boolean flat = ends.stream().allMatch(end -> end.cross(ends.get(0)) == 0);
    List<Cone> cones = new ArrayList<>();
    for (Vector a : ends) {
      for (Vector b : flat ? List.of(new Vector(-a.y(), a.x())) : ends) {
        Cone cone = new Cone(a, b, flat);
        if (cone.area() > 0 && ends.stream().allMatch(cone::bounds)) {
          cones.add(cone);
        }
      }
    }
    return cones;
  }

  /** Whether a move stops short of the edge from a to b, or on it. */
  private boolean bounds(Vector move) {
    return progress(move) < area() || (progress(move) == area() && contains(move));
  }

  public long area() {
    return a.cross(b);
  }

  public long alpha(Vector vector) {
    return vector.cross(b);
  }

  public long beta(Vector vector) {
    return a.cross(vector);
  }

  public long progress(Vector vector) {
    return alpha(vector) + beta(vector);
  }

  public boolean contains(Vector vector) {
    return alpha(vector) >= 0 && (flat ? beta(vector) == 0 : beta(vector) >= 0);
  }
}
