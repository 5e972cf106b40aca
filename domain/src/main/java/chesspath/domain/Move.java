package chesspath.domain;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One way for a piece to move: a leap, repeated in a line up to {@code range} times.
 *
 * @param dx files to the right, for each leap
 * @param dy ranks forward, for each leap
 * @param range the most leaps in one move, or {@link #UNLIMITED}
 * @param legX with {@code legY}, the square that must be empty, seen from where a leap starts; (0,
 *     0) for a leap that jumps over everything
 * @param legY see {@code legX}
 */
public record Move(int dx, int dy, int range, int legX, int legY) implements Comparable<Move> {
  /** The range of a rider that only a wall or an edge stops. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** The longest leap along either axis. */
  public static final int MAX_LEAP = 1000;

  public Move {
    if ((dx == 0 && dy == 0) || Math.max(Math.abs((long) dx), Math.abs((long) dy)) > MAX_LEAP) {
      throw new NotationException(
          "a leap goes from 1 to " + Messages.number(MAX_LEAP) + " squares");
    }
    if (range < 1) {
      throw new NotationException("a range is at least 1");
    }
    if ((long) legX * (legX - dx) > 0
        || (long) legY * (legY - dy) > 0
        || (legX == dx && legY == dy)) {
      throw new NotationException("the square that blocks a leap lies between its ends");
    }
  }

  /** The leaps (±a, ±b) and (±b, ±a), which jump over everything. */
  public static List<Move> allWays(int a, int b, int range) {
    Set<Move> moves = new TreeSet<>();
    for (int signs = 0; signs < 4; signs++) {
      int first = (signs & 1) == 0 ? a : -a;
      int second = (signs & 2) == 0 ? b : -b;
      moves.add(new Move(first, second, range, 0, 0));
      moves.add(new Move(second, first, range, 0, 0));
    }
    return List.copyOf(moves);
  }

  /** Whether something in the way can block a leap. */
  public boolean isLame() {
    return legX != 0 || legY != 0;
  }

  /** The length of one leap along its longer axis. */
  public int leap() {
    return Math.max(Math.abs(dx), Math.abs(dy));
  }

  /** The move that takes this one back, blocked by the same square. */
  public Move reversed() {
    return new Move(-dx, -dy, range, isLame() ? legX - dx : 0, isLame() ? legY - dy : 0);
  }

  /** This move as the player on the other side of the board makes it. */
  Move turned() {
    return new Move(-dx, -dy, range, -legX, -legY);
  }

  /** Whether this move can do all that the other can. */
  boolean covers(Move other) {
    return dx == other.dx
        && dy == other.dy
        && range >= other.range
        && (!isLame() || (legX == other.legX && legY == other.legY));
  }

  /** The order in which moves are tried, which decides among equally short paths. */
  @Override
  public int compareTo(Move other) {
    int order = dy != other.dy ? dy - other.dy : dx - other.dx;
    order = order != 0 ? order : Integer.compare(range, other.range);
    return order != 0 ? order : legY != other.legY ? legY - other.legY : legX - other.legX;
  }

  // Written out because the generated ones add tens of milliseconds to start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Move move && compareTo(move) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(dx, dy, range, legX, legY);
  }
}
