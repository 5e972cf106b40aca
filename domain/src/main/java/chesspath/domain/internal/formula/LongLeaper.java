package chesspath.domain.internal.formula;

import chesspath.domain.internal.geometry.Vector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An (a, b) leaper on the infinite board, with a above b above 0, whose routes swing too wide to
 * search.
 *
 * <p>A shortest route never holds a leap and its opposite, so it is four signed counts, of (a, b),
 * (a, -b), (b, a) and (b, -a). With p and r the sum and difference of the first two, and q and s of
 * the others, it ends at x = ap + bq, y = br + as. Each of these equations has one line of whole
 * solutions, and every pair of them that could be short enough is tried.
 */
public final class LongLeaper implements Formula {
  private static final int MAX_SPAN = 20_000;

  private final long scale;
  private final long a;
  private final long b;
  private final long inverseOfB;

  public LongLeaper(int longer, int shorter) {
    scale = Vector.gcd(longer, shorter);
    a = longer / scale;
    b = shorter / scale;
    inverseOfB = BigInteger.valueOf(b).modInverse(BigInteger.valueOf(a)).longValue();
  }

  /** Whether the squares are near enough for the trials to be quick. */
  public boolean spans(long from, long to) {
    return Vector.between(from, to).span() <= MAX_SPAN * scale;
  }

  @Override
  public long moves(long from, long to) {
    List<long[]> best = shortest(Vector.between(from, to));
    return best.isEmpty() ? -1 : Arrays.stream(best.get(0)).sum();
  }

  /** The number of shortest paths: every order of the leaps of every shortest solution. */
  public BigInteger count(long from, long to) {
    BigInteger total = BigInteger.ZERO;
    for (long[] counts : shortest(Vector.between(from, to))) {
      BigInteger orders = BigInteger.ONE;
      long placed = 0;
      for (long count : counts) {
        for (long i = 1; i <= count; i++) {
          orders = orders.multiply(BigInteger.valueOf(++placed)).divide(BigInteger.valueOf(i));
        }
      }
      total = total.add(orders);
    }
    return total;
  }

  private List<long[]> shortest(Vector vector) {
    List<long[]> best = new ArrayList<>();
    long x = vector.x() / scale;
    long y = vector.y() / scale;
    if (x * scale != vector.x()
        || y * scale != vector.y()
        || ((a + b) % 2 == 0 && (x + y) % 2 != 0)) {
      return best;
    }
    // Neither q nor r exceeds the length, so a first pass bounds the second.
    long length = tryAll(x, y, a, best);
    best.clear();
    tryAll(x, y, length, best);
    return best;
  }

  private long tryAll(long x, long y, long limit, List<long[]> best) {
    long shortest = Long.MAX_VALUE;
    for (long q = first(x, limit); q <= limit; q += a) {
      long p = (x - b * q) / a;
      for (long r = first(y, limit); r <= limit; r += a) {
        long s = (y - b * r) / a;
        long length = Math.max(Math.abs(p), Math.abs(r)) + Math.max(Math.abs(q), Math.abs(s));
        if (length <= shortest && (p + r) % 2 == 0 && (q + s) % 2 == 0) {
          if (length < shortest) {
            best.clear();
          }
          shortest = length;
          best.add(new long[] {half(p + r), half(p - r), half(q + s), half(q - s)});
        }
      }
    }
    return shortest;
  }

  /** The least n from -limit on for which a divides the coordinate less n times b. */
  private long first(long coordinate, long limit) {
    return Math.floorMod(coordinate * inverseOfB + limit, a) - limit;
  }

  private static long half(long twice) {
    return Math.abs(twice) / 2;
  }
}
