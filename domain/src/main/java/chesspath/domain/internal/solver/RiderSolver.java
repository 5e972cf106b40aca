package chesspath.domain.internal.solver;

import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Refusal;
import chesspath.domain.internal.geometry.Sublattice;
import chesspath.domain.internal.geometry.Vector;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Cached;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.tiles.TileGrid;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * For riders on large boards: finds every route of one or two moves by crossing the lines from the
 * start with the lines into the target. Where there is none, a leap and two such moves are shortest
 * too. On an open board that answers everything for a piece that has the rook's moves, and on a
 * square or infinite one for a piece that has the bishop's. Other queries go to a search.
 */
final class RiderSolver implements Solver {
  private static final int LONGEST_LISTED_RANGE = 16;

  private final MoveGenerator generator;
  private final Sublattice sublattice;
  private final boolean alwaysWithinTwo;
  private final List<Move> moves;
  private final boolean findsAll;

  /** Null on an open board that is too large for one. */
  private final @Nullable Cached<Solver> search;

  RiderSolver(MoveGenerator generator, @Nullable Cached<Solver> search) {
    this.search = search;
    this.generator = generator;
    moves = generator.forward();
    findsAll = findsAll(moves);
    sublattice = new Sublattice(generator.forward());
    alwaysWithinTwo = generator.terrain().isOpen() && hasRookMoves(generator.piece());
  }

  static boolean hasRookMoves(Piece piece) {
    return piece.moves().containsAll(Piece.ROOK.moves());
  }

  /**
   * Whether no route of two moves escapes. Two long rides on one line have no crossing to find; but
   * if they have the same leap and no limit, they go nowhere that one of them does not.
   */
  static boolean findsAll(List<Move> moves) {
    for (Move first : moves) {
      for (Move second : moves) {
        if (Math.min(first.range(), second.range()) > LONGEST_LISTED_RANGE
            && Vector.of(first).cross(Vector.of(second)) == 0
            && (first.leap() != second.leap() || first.range() != Move.UNLIMITED)) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public void expect(long queries) {
    if (search != null) {
      search.ifPresent(solver -> solver.expect(queries));
    }
  }

  @Override
  public long lookUp(long from, long to) {
    if (alwaysWithinTwo) {
      return generator.hasMove(from, to) ? 1 : 2;
    }
    SquareList path = shortPath(from, to);
    return path == null ? UNKNOWN : path.size() - 1L;
  }

  @Override
  public long moves(long from, long to) {
    long moves = lookUp(from, to);
    return moves != UNKNOWN ? moves : search().use(solver -> solver.moves(from, to));
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    SquareList path = shortPath(from, to);
    return path != null ? room.admit(path) : search().use(solver -> solver.path(from, to, room));
  }

  private Cached<Solver> search() {
    if (search == null) {
      throw refusal();
    }
    return search;
  }

  static Refusal refusal() {
    return new Refusal(
        Limits.search().reason() + "; beyond it a rider is followed for a leap and two moves");
  }

  /** A shortest path, an empty list if there is none, or null if it takes a search to tell. */
  private @Nullable SquareList shortPath(long from, long to) {
    if (!generator.terrain().canStop(to) || sublattice.excludes(Vector.between(from, to))) {
      return SquareList.EMPTY;
    }
    if (generator.isClear(from, to)) {
      return new SquareList(from, to);
    }
    for (long turn : turns(from, to, 1)) {
      return new SquareList(from, turn, to);
    }
    for (Move move : findsAll ? moves : List.<Move>of()) {
      long first = generator.follow(move, from, any -> true);
      for (long turn :
          first != from && generator.terrain().canStop(first)
              ? turns(first, to, 1)
              : Set.<Long>of()) {
        return new SquareList(from, first, turn, to);
      }
    }
    return null;
  }

  @Override
  public BigInteger count(long from, long to, long moves, Account scratch) {
    long length = lookUp(from, to);
    boolean needsSearch = length == UNKNOWN || length == 3 || (length == 2 && !findsAll);
    if (needsSearch
        && (search == null || !TileGrid.fits(generator.terrain().bounds()))
        && length != UNKNOWN) {
      throw new Refusal("the count may be endless, or past the limit of what can be listed");
    }
    if (needsSearch) {
      return search().use(solver -> solver.count(from, to, moves, scratch));
    }
    return BigInteger.valueOf(
        length == 2 ? turns(from, to, Integer.MAX_VALUE).size() : Math.max(0, length));
  }

  /** The squares on which a route of two moves can turn, until enough are found. */
  Set<Long> turns(long from, long to, int enough) {
    Set<Long> turns = new LinkedHashSet<>();
    Vector whole = Vector.between(from, to);
    for (int i = 0; i < moves.size() * moves.size() && turns.size() < enough; i++) {
      Move first = moves.get(i / moves.size());
      Move second = moves.get(i % moves.size());
      long cross = Vector.of(first).cross(Vector.of(second));
      if (cross != 0) {
        long leaps = whole.cross(Vector.of(second)) / cross;
        // Most pairs fail here, which is far cheaper than asking whether their way is clear.
        if (MoveGenerator.isInRange(first, leaps)
            && leaps * cross == whole.cross(Vector.of(second))
            && MoveGenerator.isInRange(second, Vector.of(first).cross(whole) / cross)) {
          consider(turns, from, to, from, first, leaps);
        }
      } else if (whole.cross(Vector.of(first)) == 0) {
        for (int leaps = 1; leaps <= LONGEST_LISTED_RANGE; leaps++) {
          consider(turns, from, to, from, first, leaps);
          consider(turns, from, to, to, second, -leaps);
        }
      }
    }
    return turns;
  }

  private void consider(Set<Long> turns, long from, long to, long origin, Move move, long leaps) {
    long x = PackedSquare.x(origin) + leaps * move.dx();
    long y = PackedSquare.y(origin) + leaps * move.dy();
    long turn = PackedSquare.of((int) x, (int) y);
    Terrain terrain = generator.terrain();
    if (terrain.bounds().contains(x, y)
        && terrain.canStop(turn)
        && generator.isClear(from, turn)
        && generator.isClear(turn, to)) {
      turns.add(turn);
    }
  }
}
