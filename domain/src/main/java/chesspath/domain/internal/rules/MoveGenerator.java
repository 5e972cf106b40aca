package chesspath.domain.internal.rules;

import chesspath.domain.Box;
import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One piece's moves on one terrain, a square at a time. Paths, counts, attacks and the checking of
 * other people's moves all rest on it. Squares are packed.
 */
public final class MoveGenerator {
  private final Piece piece;
  private final Terrain terrain;
  private final Move[] forward;
  private final Move[] backward;

  private final Move[] captures;
  private final Move[] capturesBackward;
  private final boolean capturesAsItMoves;

  /** Whether every move and capture is one leap that nothing can block. */
  private final boolean onlyLeaps;

  public MoveGenerator(Piece piece, Terrain terrain) {
    this.piece = piece;
    this.terrain = terrain;
    forward = fitting(piece.moves(), terrain.bounds());
    backward = reversed(forward);
    capturesAsItMoves = piece.captures().equals(piece.moves());
    captures = capturesAsItMoves ? forward : fitting(piece.captures(), terrain.bounds());
    capturesBackward = capturesAsItMoves ? backward : reversed(captures);
    boolean leaps = capturesAsItMoves;
    for (Move move : forward) {
      leaps &= move.range() == 1 && move.isUnaided() && !move.isLame();
    }
    onlyLeaps = leaps;
  }

  private MoveGenerator(MoveGenerator same, Terrain terrain) {
    this.terrain = terrain;
    piece = same.piece;
    forward = same.forward;
    backward = same.backward;
    captures = same.captures;
    capturesBackward = same.capturesBackward;
    capturesAsItMoves = same.capturesAsItMoves;
    onlyLeaps = same.onlyLeaps;
  }

  /** The same piece on a terrain with the same bounds. */
  public MoveGenerator on(Terrain changed) {
    return new MoveGenerator(this, changed);
  }

  private static Move[] fitting(List<Move> moves, Box bounds) {
    List<Move> fitting = new ArrayList<>();
    for (Move move : moves) {
      if (Math.abs(move.dx()) < bounds.width() && Math.abs(move.dy()) < bounds.height()) {
        fitting.add(move);
      }
    }
    return fitting.toArray(new Move[0]);
  }

  private static Move[] reversed(Move[] moves) {
    Move[] reversed = new Move[moves.length];
    for (int i = 0; i < moves.length; i++) {
      reversed[i] = moves[i].reversed();
    }
    return reversed;
  }

  /** The moves that may end on a square: the captures if a piece stands there. */
  private Move[] onto(long square) {
    return terrain.isOccupied(square) ? captures : forward;
  }

  private Move[] backFrom(long square) {
    return terrain.isOccupied(square) ? capturesBackward : backward;
  }

  /** Whether a route to this square ends in a capture that is not one of the piece's moves. */
  public boolean endsInOtherMove(long to) {
    return !capturesAsItMoves && terrain.isOccupied(to);
  }

  public Piece piece() {
    return piece;
  }

  public Terrain terrain() {
    return terrain;
  }

  /** The piece's moves, less those that are too long for the board. */
  public List<Move> forward() {
    return List.of(forward);
  }

  /** The moves that take back those of {@link #forward()}. */
  public List<Move> backward() {
    return List.of(backward);
  }

  /** Whether every move can be taken back, so that a distance is the same both ways. */
  public boolean isReversible() {
    return forward().containsAll(backward());
  }

  /** Whether each move that it can make here is {@link Move#isUnaided unaided}. */
  public boolean isUnaided() {
    return areUnaided(forward)
        && (terrain.bystanders().enemyKinds().isEmpty() || areUnaided(captures));
  }

  private static boolean areUnaided(Move[] moves) {
    for (Move move : moves) {
      if (!move.isUnaided()) {
        return false;
      }
    }
    return true;
  }

  /** The piece that takes back these moves, if they are {@link #isUnaided unaided}. */
  public MoveGenerator reversed() {
    return new MoveGenerator(Piece.of(piece.name(), backward()), terrain);
  }

  /** Whether some move to an empty square repeats its leap. */
  public boolean rides() {
    for (Move move : forward) {
      if (move.range() > 1) {
        return true;
      }
    }
    return false;
  }

  /** The most squares that one move goes along an axis. */
  public long reach() {
    long reach = 0;
    for (Move move : forward) {
      reach = Math.max(reach, (long) move.leap() * move.range());
    }
    return reach;
  }

  /** Visits each square that a move reaches, the obstacle that ends a line included. */
  public void forEachFrom(long square, LongConsumer visitor) {
    visitAll(forward, square, visitor);
  }

  /**
   * Visits each empty square that a move reaches, and each enemy that a capture does.
   *
   * @param visitor returns true if it has seen all moves from that square, or will; a ride without
   *     a limit then ends there
   */
  public void forEachLanding(long square, LongPredicate visitor) {
    LongPredicate endless =
        to ->
            (terrain.isEmpty(to) || (capturesAsItMoves && terrain.hasEnemy(to)))
                && visitor.test(to);
    LongPredicate limited =
        to -> {
          boolean unused = endless.test(to);
          return false;
        };
    for (Move move : forward) {
      follow(move, square, move.range() == Move.UNLIMITED && move.isUnaided() ? endless : limited);
    }
    if (!capturesAsItMoves && !terrain.occupied().isEmpty()) {
      for (Move move : captures) {
        follow(move, square, to -> terrain.hasEnemy(to) && visitor.test(to));
      }
    }
  }

  /** Whether what stands on another square can change the landings from one. */
  public boolean mayDependOn(long square, long other) {
    return piece.isLame()
        || Stream.concat(Stream.of(forward), Stream.of(captures))
            .anyMatch(move -> leaps(move, square, other) > 0);
  }

  /**
   * Finds a square that has a move to the given one. First comes the one in line with the square
   * after it, then the others in a fixed order.
   *
   * @return the first that passes the test, or the given square if none does
   */
  public long findBefore(long square, long after, LongPredicate test) {
    long x = 2L * PackedSquare.x(square) - PackedSquare.x(after);
    long y = 2L * PackedSquare.y(square) - PackedSquare.y(after);
    long inLine = PackedSquare.of((int) x, (int) y);
    // Where nothing can be in the way, a move that was made once can be made again.
    if (terrain.bounds().contains(x, y)
        && (onlyLeaps || terrain.isOpen() || isClear(inLine, square))
        && test.test(inLine)) {
      return inLine;
    }
    return onlyLeaps ? leapBack(square, test) : walk(backFrom(square), square, test);
  }

  private long leapBack(long square, LongPredicate test) {
    for (Move move : backward) {
      long x = (long) PackedSquare.x(square) + move.dx();
      long y = (long) PackedSquare.y(square) + move.dy();
      if (terrain.bounds().contains(x, y) && test.test(PackedSquare.of((int) x, (int) y))) {
        return PackedSquare.of((int) x, (int) y);
      }
    }
    return square;
  }

  /**
   * Visits the squares that have a move to this one, once for each move, and the obstacles next in
   * line.
   */
  public void forEachBefore(long square, LongConsumer visitor) {
    visitAll(backFrom(square), square, visitor);
  }

  private void visitAll(Move[] moves, long origin, LongConsumer visitor) {
    walk(
        moves,
        origin,
        square -> {
          visitor.accept(square);
          return false;
        });
  }

  private long walk(Move[] moves, long origin, LongPredicate stop) {
    for (Move move : moves) {
      long found = follow(move, origin, stop);
      if (found != origin) {
        return found;
      }
    }
    return origin;
  }

  /**
   * Tries the squares of one move in turn, up to and with the obstacle that ends it.
   *
   * @return the first that passes the test, or the origin if none does
   */
  public long follow(Move move, long origin, LongPredicate test) {
    return move.isUnaided()
        ? ride(move, origin, move.range(), test)
        : slideOrHop(move, origin, test);
  }

  private long ride(Move move, long origin, long leaps, LongPredicate test) {
    long at = origin;
    for (long left = leaps; left > 0 && (at == origin || terrain.canPass(at)); left--) {
      long x = (long) PackedSquare.x(at) + move.dx();
      long y = (long) PackedSquare.y(at) + move.dy();
      if (!terrain.bounds().contains(x, y) || (move.isLame() && !hasFreeLegs(at, move))) {
        break;
      }
      at = PackedSquare.of((int) x, (int) y);
      if (test.test(at)) {
        return at;
      }
    }
    return origin;
  }

  private long slideOrHop(Move move, long origin, LongPredicate test) {
    long passed = terrain.passableLeaps(move, origin);
    long last =
        PackedSquare.of(
            (int) (PackedSquare.x(origin) + passed * move.dx()),
            (int) (PackedSquare.y(origin) + passed * move.dy()));
    long obstacle = ride(move, last, 1, any -> true);
    boolean meetsEdge = obstacle == last;
    boolean meetsStar = !meetsEdge && terrain.isEmpty(obstacle);
    if (move.style() == Move.Style.SLIDE) {
      long stop = meetsStar ? obstacle : last;
      boolean isEndless = meetsEdge && terrain.board().isInfinite();
      return !isEndless && stop != origin && test.test(stop) ? stop : origin;
    }
    long beyond = move.style() == Move.Style.SHORT_HOP ? 1 : move.range() - passed - 1;
    long found = meetsEdge || meetsStar ? obstacle : ride(move, obstacle, beyond, test);
    return found == obstacle ? origin : found;
  }

  /** Whether some move goes from one square to the other on an open board. */
  public boolean hasMove(long from, long to) {
    return moveBetween(from, to) != null;
  }

  /** The first such move. */
  public @Nullable Move moveBetween(long from, long to) {
    for (Move move : onto(to)) {
      if (leaps(move, from, to) > 0) {
        return move;
      }
    }
    return null;
  }

  /** Whether some move goes from one square to the other with nothing in its way. */
  public boolean isClear(long from, long to) {
    for (Move move : onto(to)) {
      long leaps = leaps(move, from, to);
      if (leaps > 0 && !isObstructed(move, from, to, leaps)) {
        return true;
      }
    }
    return false;
  }

  /** Whether some ride from one square to another passes over a third. */
  public boolean passes(long from, long to, long between) {
    return Stream.of(onto(to)).anyMatch(move -> passes(move, from, to, between));
  }

  private static boolean passes(Move move, long from, long to, long between) {
    long leaps = leaps(move, from, between);
    return leaps > 0 && leaps < leaps(move, from, to);
  }

  /** How many of this move's leaps lead from one square to the other; 0 if no number does. */
  public static long leaps(Move move, long from, long to) {
    long dx = (long) PackedSquare.x(to) - PackedSquare.x(from);
    long dy = (long) PackedSquare.y(to) - PackedSquare.y(from);
    if (dx * move.dy() != dy * move.dx()) {
      return 0;
    }
    long leaps = move.dx() != 0 ? dx / move.dx() : dy / move.dy();
    return isInRange(move, leaps) && leaps * move.dx() == dx && leaps * move.dy() == dy ? leaps : 0;
  }

  /** Whether one move can consist of so many leaps. */
  public static boolean isInRange(Move move, long leaps) {
    return leaps > 0 && (leaps <= move.range() || move.range() == Move.UNLIMITED);
  }

  private boolean isObstructed(Move move, long from, long to, long leaps) {
    if (terrain.isOpen() && move.isUnaided()) {
      return false;
    }
    if (terrain.isSparse()
        && move.isUnaided()
        && !move.isLame()
        && terrain.blocked().size() < leaps) {
      // A ride can be a billion squares long, so ask the few walls instead.
      return terrain.blocked().anyMatch(wall -> passes(move, from, to, wall));
    }
    return follow(move, from, square -> square == to) != to;
  }

  private boolean hasFreeLegs(long square, Move move) {
    int x = PackedSquare.x(square);
    int y = PackedSquare.y(square);
    return terrain.isEmpty(PackedSquare.of(x + move.legX(), y + move.legY()))
        && (move.style() != Move.Style.TWO_LEGS
            || terrain.isEmpty(PackedSquare.of(x + move.lastLegX(), y + move.lastLegY())));
  }
}
