package chesspath.domain.internal.rules;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** A board as one mover meets it: where it may pass, stop and capture. Squares are packed. */
public final class Terrain {
  private static final long[] NONE = {};

  private final Board board;
  private final Box bounds;
  private final SquareList blocked;
  private final List<Chessman> enemies;
  private final long[] occupied;
  private final long[] attacked;
  private final long[] capturable;

  private Terrain(
      Board board,
      Box bounds,
      List<Chessman> enemies,
      long[] occupied,
      long[] attacked,
      long[] capturable) {
    this.enemies = enemies;
    this.board = board;
    this.bounds = bounds;
    blocked = SquareList.of(board.blocked());
    this.occupied = occupied;
    this.attacked = attacked;
    this.capturable = capturable;
  }

  /** The walls alone. */
  public static Terrain of(Board board) {
    return new Terrain(board, Box.of(board), List.of(), NONE, NONE, NONE);
  }

  /**
   * The walls and the pieces that stand still.
   *
   * @param others every piece but the mover
   * @param safe whether the mover keeps off the squares that its enemies attack
   * @param mayEndAttacked whether it may all the same end on such a square, if that is empty
   */
  public static Terrain among(
      Board board, List<Chessman> others, boolean black, boolean safe, boolean mayEndAttacked) {
    long[] occupied =
        others.stream().mapToLong(man -> PackedSquare.of(man.square())).sorted().toArray();
    Terrain crowded = new Terrain(board, Box.of(board), List.of(), occupied, NONE, NONE);
    List<Chessman> enemies = others.stream().filter(man -> man.isBlack() != black).toList();
    long[] attacked = safe ? crowded.attacksOf(enemies) : NONE;
    long[] capturable =
        enemies.stream()
            .filter(man -> !board.isWall(man.square().x(), man.square().y()))
            .mapToLong(man -> PackedSquare.of(man.square()))
            .filter(square -> !has(attacked, square))
            .toArray();
    LongStream exposed =
        Arrays.stream(attacked).filter(square -> mayEndAttacked && crowded.isEmpty(square));
    capturable =
        LongStream.concat(Arrays.stream(capturable), exposed).sorted().distinct().toArray();
    return new Terrain(board, crowded.bounds, enemies, occupied, attacked, capturable);
  }

  private long[] attacksOf(List<Chessman> enemies) {
    LongStream.Builder squares = LongStream.builder();
    for (Chessman enemy : enemies) {
      new MoveGenerator(enemy.attacks(), this)
          .forEachFrom(PackedSquare.of(enemy.square()), squares);
    }
    return squares.build().sorted().toArray();
  }

  /** The same terrain with nearer edges. */
  public Terrain within(Box window) {
    return new Terrain(board, window, enemies, occupied, attacked, capturable);
  }

  /** The same terrain for a mover that already stands on an attacked square. */
  public Terrain withoutAttackOn(long start) {
    long[] others = Arrays.stream(attacked).filter(square -> square != start).toArray();
    return new Terrain(
        board,
        bounds,
        enemies,
        occupied,
        others,
        Arrays.stream(capturable).filter(square -> square != start).toArray());
  }

  public Board board() {
    return board;
  }

  public Box bounds() {
    return bounds;
  }

  /** Whether nothing but the edges is in the way. */
  public boolean isOpen() {
    return isSparse() && blocked.isEmpty();
  }

  /** Whether the board's blocked squares are all that is in the way. */
  public boolean isSparse() {
    return !board.isDrawn() && occupied.length == 0;
  }

  /** Whether a rider may pass over a square within the bounds. */
  public boolean isEmpty(long square) {
    return !board.isWall(PackedSquare.x(square), PackedSquare.y(square)) && !has(occupied, square);
  }

  /** Whether the mover may stop on a square within the bounds, and go on from there. */
  public boolean canStop(long square) {
    return isEmpty(square) && !isAttacked(square);
  }

  public boolean isAttacked(long square) {
    return has(attacked, square);
  }

  /**
   * As {@link #isAttacked}, also for a mover that does not mind; in time that grows with the
   * enemies.
   */
  public boolean isWithinEnemyReach(long square) {
    return enemies.stream()
        .anyMatch(
            enemy ->
                new MoveGenerator(enemy.attacks(), this)
                    .isClear(PackedSquare.of(enemy.square()), square));
  }

  /** Whether only the last move may land here, as it does to capture an enemy. */
  public boolean isCapturable(long square) {
    return has(capturable, square);
  }

  public SquareList blocked() {
    return blocked;
  }

  public SquareList occupied() {
    return new SquareList(occupied);
  }

  /** The attacked squares, once for each attacker. */
  public SquareList attacked() {
    return new SquareList(attacked);
  }

  public SquareList capturable() {
    return new SquareList(capturable);
  }

  private static boolean has(long[] sorted, long square) {
    return sorted.length > 0 && Arrays.binarySearch(sorted, square) >= 0;
  }
}
