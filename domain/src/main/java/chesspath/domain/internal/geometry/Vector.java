package chesspath.domain.internal.geometry;

import chesspath.domain.Move;
import chesspath.domain.PackedSquare;

/** A displacement on the board. */
public record Vector(long x, long y) {
  public static Vector between(long from, long to) {
    return new Vector(
        (long) PackedSquare.x(to) - PackedSquare.x(from),
        (long) PackedSquare.y(to) - PackedSquare.y(from));
  }

  /** One leap of a move. */
  public static Vector of(Move move) {
    return new Vector(move.dx(), move.dy());
  }

  /** The determinant: positive when the other vector is to the left of this one. */
  public long cross(Vector other) {
    return x * other.y - y * other.x;
  }

  public Vector times(long factor) {
    return new Vector(x * factor, y * factor);
  }

  /** The length along the longer axis. */
  public long span() {
    return Math.max(Math.abs(x), Math.abs(y));
  }

  public static long gcd(long a, long b) {
    return b == 0 ? Math.abs(a) : gcd(b, a % b);
  }
}
