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
public record Move(int dx, int dy, int range, int legX, int legY, Style style)
    implements Comparable<Move> {
  /** What walls and pieces do to a move. */
  public enum Style {
    /** It may stop anywhere up to the first one in its way. */
    ORDINARY,

    /** The same, and the square diagonally past its leg must be empty too. */
    TWO_LEGS,

    /** It stops only where it cannot go on. */
    SLIDE,

    /** It passes over exactly one. */
    HOP,

    /** It passes over the first one, and stops right behind it. */
    SHORT_HOP
  }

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

  /** An ordinary move. */
  public Move(int dx, int dy, int range, int legX, int legY) {
    this(dx, dy, range, legX, legY, Style.ORDINARY);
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

  /** Whether something in its way can only hinder it, which is not so for a slide or a hop. */
  public boolean isUnaided() {
    return style == Style.ORDINARY || style == Style.TWO_LEGS;
  }

  /**
   * With {@link #lastLegY}, the last square that must be empty. It is the leg, unless there are
   * two.
   */
  public int lastLegX() {
    return style == Style.TWO_LEGS ? legX + Integer.signum(dx) : legX;
  }

  public int lastLegY() {
    return style == Style.TWO_LEGS ? legY + Integer.signum(dy) : legY;
  }

  /** The same leaps with another range and style. */
  public Move with(int newRange, Style newStyle) {
    return new Move(dx, dy, newRange, legX, legY, newStyle);
  }

  /** The length of one leap along its longer axis. */
  public int leap() {
    return Math.max(Math.abs(dx), Math.abs(dy));
  }

  /**
   * The move that takes this one back, blocked by the same squares. For a short hop, it is one that
   * may go further.
   */
  public Move reversed() {
    return new Move(
        -dx,
        -dy,
        range,
        isLame() ? lastLegX() - dx : 0,
        isLame() ? lastLegY() - dy : 0,
        style == Style.SHORT_HOP ? Style.HOP : style);
  }

  /** This move as the player on the other side of the board makes it. */
  Move turned() {
    return new Move(-dx, -dy, range, -legX, -legY, style);
  }

  /** Whether this move can do all that the other can. */
  boolean covers(Move other) {
    return dx == other.dx
        && dy == other.dy
        && style == other.style
        && range >= other.range
        && (!isLame() || (legX == other.legX && legY == other.legY));
  }

  /** The order in which moves are tried, which decides among equally short paths. */
  @Override
  public int compareTo(Move other) {
    int order = dy != other.dy ? dy - other.dy : dx - other.dx;
    order = order != 0 ? order : Integer.compare(range, other.range);
    order = order != 0 ? order : style.compareTo(other.style);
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
