package chesspath.domain.internal.rules;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A board as one mover meets it: where it may pass, stop and capture. Squares are packed. */
public final class Terrain {
  private static final long[] NONE = {};

  private final Board board;
  private final Box bounds;
  private final SquareList blocked;
  private final Bystanders bystanders;
  private final long[] occupied;
  private final long[] attacked;
  private final long[] capturable;

  /** If the mover's king is under attack, the squares on which the mover ends every attack. */
  private final long @Nullable [] shields;

  private Terrain(Board board, Bystanders bystanders) {
    this.board = board;
    this.bystanders = bystanders;
    bounds = Box.of(board);
    blocked = SquareList.of(board.blocked());
    occupied = bystanders.men().isEmpty() ? NONE : squaresOf(bystanders.men()).sorted().toArray();
    attacked = NONE;
    capturable = NONE;
    shields = null;
  }

  private Terrain(
      Terrain same, Box bounds, long[] attacked, long @Nullable [] shields, long[] capturable) {
    board = same.board;
    bystanders = same.bystanders;
    blocked = same.blocked;
    occupied = same.occupied;
    this.bounds = bounds;
    this.attacked = attacked;
    this.shields = shields;
    this.capturable = capturable;
  }

  /** The walls alone. */
  public static Terrain of(Board board) {
    return new Terrain(board, Bystanders.NONE);
  }

  /** The walls and the pieces that stand still. */
  public static Terrain among(Board board, Bystanders bystanders) {
    Terrain crowded = new Terrain(board, bystanders);
    long[] attacked = bystanders.safe() ? Attacks.squares(crowded) : NONE;
    long[] shields = bystanders.safe() ? Attacks.shields(crowded, attacked) : null;
    LongStream enemies =
        squaresOf(bystanders.enemies())
            .filter(square -> !crowded.isWall(square) && !has(attacked, square));
    LongStream exposed =
        Arrays.stream(bystanders.mayEndAttacked() ? attacked : NONE).filter(crowded::isEmpty);
    long[] capturable =
        LongStream.concat(enemies, exposed)
            .filter(square -> shields == null || has(shields, square))
            .sorted()
            .distinct()
            .toArray();
    return new Terrain(crowded, crowded.bounds, attacked, shields, capturable);
  }

  private static LongStream squaresOf(List<Chessman> men) {
    return men.stream().mapToLong(man -> PackedSquare.of(man.square()));
  }

  /** The same terrain with nearer edges. */
  public Terrain within(Box window) {
    return new Terrain(this, window, attacked, shields, capturable);
  }

  public Bystanders bystanders() {
    return bystanders;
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
    return !isWall(square) && !isOccupied(square);
  }

  public boolean isWall(long square) {
    return board.isWall(PackedSquare.x(square), PackedSquare.y(square));
  }

  public boolean isOccupied(long square) {
    return has(occupied, square);
  }

  /** Whether the mover may stop on a square within the bounds, and go on from there. */
  public boolean canStop(long square) {
    return isEmpty(square) && !isAttacked(square) && !exposesKing(square);
  }

  /** Whether the mover, standing here, leaves its king under attack when it must not. */
  public boolean exposesKing(long square) {
    return shields != null && !has(shields, square);
  }

  /** The only squares that do not {@link #exposesKing expose the king}; null if none does. */
  public @Nullable SquareList shields() {
    return shields == null ? null : new SquareList(shields);
  }

  public boolean isAttacked(long square) {
    return has(attacked, square);
  }

  /**
   * As {@link #isAttacked}, also for a mover that does not mind; in time that grows with the
   * enemies.
   */
  public boolean isWithinEnemyReach(long square) {
    return bystanders.enemies().stream()
        .anyMatch(
            enemy ->
                new MoveGenerator(enemy.attacks(), this)
                    .isClear(PackedSquare.of(enemy.square()), square));
  }

  /** Whether only the last move may land here, as it does to capture an enemy. */
  public boolean isCapturable(long square) {
    return has(capturable, square);
  }

  /** The listed walls, sorted. */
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
