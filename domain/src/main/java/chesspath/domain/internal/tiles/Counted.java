package chesspath.domain.internal.tiles;

import java.math.BigInteger;

/** The fewest moves, or -1, and the number of paths that have so many. */
public record Counted(long moves, BigInteger paths) {
  public static final Counted UNREACHABLE = new Counted(-1, BigInteger.ZERO);
}
