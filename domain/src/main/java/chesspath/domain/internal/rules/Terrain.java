package chesspath.domain.internal.rules;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Chessman;
import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A board as one mover meets it: where it may pass, stop and capture. Squares are packed. */
public final class Terrain {
  private final Board board;
  private final Box bounds;
  private final ListedWalls blocked;
  private final Bystanders bystanders;
  private final SquareSet occupied;
  private final SquareSet attacked;

  /** If the mover's king is under attack, the squares on which the mover ends every attack. */
  private final @Nullable SquareSet shields;

  /** They stop the mover's rides, and nothing else. */
  private final SquareSet stars;

  private Terrain(Board board, Bystanders bystanders) {
    stars = SquareSet.EMPTY;
    this.board = board;
    this.bystanders = bystanders;
    bounds = Box.of(board);
    blocked = new ListedWalls(board);
    SquareSet.Builder men = new SquareSet.Builder();
    for (Chessman man : bystanders.men()) {
      men.accept(PackedSquare.of(man.square()));
    }
    occupied = men.build();
    attacked = SquareSet.EMPTY;
    shields = null;
  }

  private Terrain(
      Terrain same,
      Box bounds,
      SquareSet occupied,
      SquareSet attacked,
      @Nullable SquareSet shields,
      SquareSet stars) {
    this.stars = stars;
    board = same.board;
    bystanders = same.bystanders;
    blocked = same.blocked;
    this.bounds = bounds;
    this.occupied = occupied;
    this.attacked = attacked;
    this.shields = shields;
  }

  /** The walls alone. */
  public static Terrain of(Board board) {
    return new Terrain(board, Bystanders.NONE);
  }

  /** The walls and the pieces that stand still. */
  public static Terrain among(Board board, Bystanders bystanders) {
    return new Terrain(board, bystanders).underAllAttacks();
  }

  private Terrain underAllAttacks() {
    if (!bystanders.safe()) {
      return this;
    }
    Attacks attacks = new Attacks(this);
    return under(attacks, attacks.by(bystanders.men()));
  }

  /**
   * This terrain once the mover has left its square, which lengthens the attacks that it stopped.
   * It costs those lines, and not the board.
   */
  public Terrain vacating(long start) {
    Terrain vacated = harmlessWithout(SquareSet.of(start));
    if (!bystanders.safe() || !bystanders.hasUsualEnemies()) {
      return vacated.underAllAttacks();
    }
    Attacks attacks = new Attacks(vacated);
    SquareSet behind = attacks.by(attacks.on(start)).filter(square -> !isAttacked(square));
    return vacated.under(attacks, attacked.toggling(behind));
  }

  /** This terrain with a few of its pieces gone, and the others mere obstacles. */
  private Terrain harmlessWithout(SquareSet gone) {
    return new Terrain(
        this, bounds, occupied.toggling(gone), SquareSet.EMPTY, null, SquareSet.EMPTY);
  }

  /**
   * This terrain once an enemy is taken, which ends its attacks. It costs the attacks of all the
   * others.
   */
  public Terrain afterTaking(long enemy) {
    return harmlessWithout(SquareSet.of(enemy)).underAllAttacks();
  }

  /**
   * The most that the mover can hope for if any of some enemies may have been taken: they are not
   * in its way and attack nothing, but still cut short the attacks of the others.
   */
  public Terrain atBestWithout(SquareSet enemies) {
    List<Chessman> others =
        bystanders.men().stream()
            .filter(man -> !enemies.contains(PackedSquare.of(man.square())))
            .toList();
    SquareSet least = bystanders.safe() ? new Attacks(this).by(others) : SquareSet.EMPTY;
    return new Terrain(this, bounds, occupied.toggling(enemies), least, null, SquareSet.EMPTY);
  }

  /** This terrain with these stars, in place of any that it has. */
  public Terrain withStars(SquareSet squares) {
    return new Terrain(this, bounds, occupied, attacked, shields, squares);
  }

  private Terrain under(Attacks attacks, SquareSet squares) {
    return new Terrain(this, bounds, occupied, squares, attacks.shields(squares), stars);
  }

  /** The same terrain with nearer edges. */
  public Terrain within(Box window) {
    return new Terrain(this, window, occupied, attacked, shields, stars);
  }

  /**
   * The pieces. The mover and taken enemies may be among them, though their squares are not
   * occupied.
   */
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
    return isSparse() && blocked.size() == 0;
  }

  /** Whether the board's blocked squares are all that is in the way. */
  public boolean isSparse() {
    return hasOnlyListedWalls() && stars.isEmpty();
  }

  private boolean hasOnlyListedWalls() {
    return !board.isDrawn() && !board.listsOpenSquares() && occupied.isEmpty();
  }

  /**
   * How many leaps of an endless ride land on squares that it {@link #canPass}. Listed walls are
   * looked up.
   */
  long passableLeaps(Move ride, long origin) {
    int x = PackedSquare.x(origin);
    int y = PackedSquare.y(origin);
    long[] leaps = {
      Math.min(
          leapsToEdge(x, ride.dx(), bounds.minX(), bounds.maxX()),
          leapsToEdge(y, ride.dy(), bounds.minY(), bounds.maxY()))
    };
    if (hasOnlyListedWalls()) {
      leaps[0] = Math.min(leaps[0], blocked.leapsToWall(ride, origin) - 1);
      stars.forEach(
          star -> {
            long toStar =
                MoveGenerator.leaps(ride.with(Move.UNLIMITED, ride.style()), origin, star);
            leaps[0] = toStar > 0 ? Math.min(leaps[0], toStar - 1) : leaps[0];
          });
      return leaps[0];
    }
    int made = 0;
    while (made < leaps[0]
        && canPass(PackedSquare.of(x + (made + 1) * ride.dx(), y + (made + 1) * ride.dy()))) {
      made++;
    }
    return made;
  }

  private static long leapsToEdge(long at, int step, int least, int most) {
    return step == 0 ? Long.MAX_VALUE : ((step > 0 ? most : least) - at) / step;
  }

  /** Whether a square within the bounds has no wall and no piece. */
  public boolean isEmpty(long square) {
    return !isWall(square) && !isOccupied(square);
  }

  /** Whether a ride may pass over a square within the bounds. */
  public boolean canPass(long square) {
    return isEmpty(square) && !stars.contains(square);
  }

  /** Whether an enemy stands on a square that is no wall. */
  public boolean hasEnemy(long square) {
    return isOccupied(square) && bystanders.enemyOn(square) != null && !isWall(square);
  }

  public boolean isWall(long square) {
    return board.isWall(PackedSquare.x(square), PackedSquare.y(square));
  }

  public boolean isOccupied(long square) {
    return occupied.contains(square);
  }

  /** Whether the mover may stop on a square within the bounds, and go on from there. */
  public boolean canStop(long square) {
    return isEmpty(square) && !isAttacked(square) && !exposesKing(square);
  }

  /** Whether the mover, standing here, leaves its king under attack when it must not. */
  public boolean exposesKing(long square) {
    return shields != null && !shields.contains(square);
  }

  /** The only squares that do not {@link #exposesKing expose the king}; null if none does. */
  public @Nullable SquareSet shields() {
    return shields;
  }

  public boolean isAttacked(long square) {
    return attacked.contains(square);
  }

  /** The enemies that attack a square, whether or not the mover minds. */
  public List<Chessman> attackersOf(long square) {
    return new Attacks(this).on(square);
  }

  /** Whether only the last move may land here, as it does to capture an enemy. */
  public boolean mayOnlyEndOn(long square) {
    return (isAttacked(square)
            ? bystanders.mayEndAttacked() && (isEmpty(square) || hasEnemy(square))
            : hasEnemy(square))
        && !exposesKing(square);
  }

  /** Visits the squares that a route {@link #mayOnlyEndOn}. */
  public void forEachOnlyEndedOn(LongConsumer visitor) {
    occupied.filter(this::mayOnlyEndOn).forEach(visitor);
    if (bystanders.mayEndAttacked()) {
      attacked.filter(this::mayOnlyEndOn).forEach(visitor);
    }
  }

  public ListedWalls blocked() {
    return blocked;
  }

  public SquareSet occupied() {
    return occupied;
  }

  public SquareSet attacked() {
    return attacked;
  }
}
