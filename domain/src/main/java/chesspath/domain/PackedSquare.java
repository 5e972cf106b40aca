package chesspath.domain;

/** A square in one {@code long}, for loops that must not allocate. */
public final class PackedSquare {
  private PackedSquare() {}

  public static long of(int x, int y) {
    return (long) y << 32 | (x & 0xFFFF_FFFFL);
  }

  public static long of(Square square) {
    return of(square.x(), square.y());
  }

  public static int x(long square) {
    return (int) square;
  }

  public static int y(long square) {
    return (int) (square >> 32);
  }

  public static Square unpack(long square) {
    return new Square(x(square), y(square));
  }

  /** Spreads squares over a hash table: {@code Long.hashCode} gives a whole diagonal one code. */
  public static long key(long square) {
    return square * 0x9E37_79B9_7F4A_7C15L;
  }
}
