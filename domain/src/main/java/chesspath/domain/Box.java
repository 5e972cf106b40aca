package chesspath.domain;

/** A rectangle of squares, both ends included. */
public record Box(int minX, int minY, int maxX, int maxY) {
  /** Stands for the infinite board: no route that is answered comes near its edges. */
  private static final int FAR = Integer.MAX_VALUE - 1;

  public static Box of(Board board) {
    return board.isInfinite()
        ? new Box(-FAR, -FAR, FAR, FAR)
        : new Box(0, 0, board.width() - 1, board.height() - 1);
  }

  /** The box of one {@link PackedSquare}. Every {@code long} square here is one. */
  public static Box at(long square) {
    return new Box(
        PackedSquare.x(square),
        PackedSquare.y(square),
        PackedSquare.x(square),
        PackedSquare.y(square));
  }

  public long width() {
    return (long) maxX - minX + 1;
  }

  public long height() {
    return (long) maxY - minY + 1;
  }

  public boolean hasAtMost(long squares) {
    return width() <= squares / height();
  }

  public boolean contains(long x, long y) {
    return x >= minX && x <= maxX && y >= minY && y <= maxY;
  }

  public boolean contains(long square) {
    return contains(PackedSquare.x(square), PackedSquare.y(square));
  }

  /** The smallest box that holds this one and a square. */
  public Box with(long square) {
    int x = PackedSquare.x(square);
    int y = PackedSquare.y(square);
    return new Box(Math.min(minX, x), Math.min(minY, y), Math.max(maxX, x), Math.max(maxY, y));
  }

  /** This box with a margin all round, cut off at the limits. */
  public Box grown(long margin, Box limits) {
    return new Box(
        (int) Math.max(limits.minX, minX - margin),
        (int) Math.max(limits.minY, minY - margin),
        (int) Math.min(limits.maxX, maxX + margin),
        (int) Math.min(limits.maxY, maxY + margin));
  }

  /** The fewest squares between an inner box and a side of this one. */
  public long clearance(Box inner) {
    return Math.min(
        Math.min((long) inner.minX - minX, (long) inner.minY - minY),
        Math.min((long) maxX - inner.maxX, (long) maxY - inner.maxY));
  }
}
