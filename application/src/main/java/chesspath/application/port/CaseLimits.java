package chesspath.application.port;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the inputs of a format can hold, and so what {@code generate} and {@code stress} vary.
 *
 * @param cases how many an input has
 * @param sizes of the board; null if the input gives none, and the options decide
 * @param walls how many a board has; a range that is too wide for the board is cut to it
 * @param enemies likewise
 * @param enemyLetters the letters that enemies may have: Black's of a FEN, or others for the
 *     format's own pieces
 * @param numbers the other numbers of a case, by name
 * @param sharedBoard whether all cases of an input have one board
 */
public record CaseLimits(
    Range cases,
    @Nullable Sizes sizes,
    Range walls,
    Range enemies,
    String enemyLetters,
    Map<String, Range> numbers,
    boolean sharedBoard,
    Set<Promise> promises) {
  /** One query, on the board of the options. */
  public static final CaseLimits ONE_QUERY = of(new Range(1, 1), null, Range.ZERO);

  /** Any number of queries, on the board of the options. */
  public static final CaseLimits MANY_QUERIES = of(new Range(1, 4096), null, Range.ZERO);

  /** The sides of a board, whether they must be equal, and the most that their product may be. */
  public record Sizes(Range width, Range height, boolean square, long mostArea) {}

  /** What a problem's statement guarantees of every case. */
  public enum Promise {
    /** The start, the target and the goal's squares all differ. */
    DISTINCT,
    /** The same without the target, for a route that returns to its start. */
    DISTINCT_GOAL,
    REACHABLE,
    /** No enemy attacks the start or the target. */
    UNATTACKED,
    /** No wall and no enemy is on the target. */
    OPEN_TARGET,
    /** No wall is listed twice. */
    DISTINCT_WALLS,
    /** All squares at the edges are walls. */
    OUTER_WALL,
    /** No two queries of an input, or of a case that has several, have the same target. */
    DISTINCT_TARGETS,
    /** Likewise the same start. */
    DISTINCT_STARTS
  }

  /** Cases that each have a board of their own, with no enemies, other numbers or promises. */
  public static CaseLimits of(Range cases, @Nullable Sizes sizes, Range walls) {
    return new CaseLimits(cases, sizes, walls, Range.ZERO, "", Map.of(), false, Set.of());
  }

  /** Whether an input says anything of the board. */
  public boolean writesBoards() {
    return sizes != null || walls.most() > 0 || enemies.most() > 0;
  }
}
