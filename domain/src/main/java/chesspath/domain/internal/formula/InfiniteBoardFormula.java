package chesspath.domain.internal.formula;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.internal.geometry.Cone;
import chesspath.domain.internal.geometry.Vector;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.BoundedCache;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.tiles.DistanceField;
import chesspath.domain.internal.tiles.FullSearch;
import chesspath.domain.internal.tiles.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Distances on the infinite board for any piece of short reach, in time that does not grow with the
 * distance. Far squares come from {@link GroupRelaxation}, and the few near ones from a search.
 */
public final class InfiniteBoardFormula implements Formula {
  private static final int MAX_REACH = 16;

  private static final BoundedCache<List<Move>, InfiniteBoardFormula> KEPT = new BoundedCache<>(32);

  /** Paths and counts ask about the same short displacements again and again. */
  private static final int REMEMBERED_SIDE = 256;

  private record Patch(int radius, DistanceField field) {}

  private final long scale;
  private final Piece piece;
  private final List<Vector> leaps = new ArrayList<>();
  private final List<Cone> cones;
  private final AtomicReferenceArray<@Nullable ConeDistances> sectors;
  private volatile @Nullable Patch patch;

  /** Two more than the moves, or 0. Threads may race to store equal values. */
  private final short[] remembered = new short[REMEMBERED_SIDE * REMEMBERED_SIDE];

  private InfiniteBoardFormula(List<Move> moves) {
    scale = scale(moves);
    List<Move> scaled = new ArrayList<>();
    for (Move move : moves) {
      // With nothing in the way, a lame move is a plain one.
      Move small =
          new Move((int) (move.dx() / scale), (int) (move.dy() / scale), move.range(), 0, 0);
      scaled.add(small);
      for (int times = 1; times <= move.range(); times++) {
        leaps.add(Vector.of(small).times(times));
      }
    }
    piece = Piece.of("scaled", scaled);
    cones = Cone.around(piece.moves());
    sectors = new AtomicReferenceArray<>(cones.size());
  }

  /** For a piece that this formula {@link #suits}. Its tables serve every board. */
  public static InfiniteBoardFormula of(List<Move> moves) {
    return KEPT.get(moves, InfiniteBoardFormula::new);
  }

  public static boolean suits(MoveGenerator generator) {
    return generator.reach() <= MAX_REACH * scale(generator.forward());
  }

  private static long scale(List<Move> moves) {
    long scale = 0;
    for (Move move : moves) {
      scale = Vector.gcd(scale, Vector.gcd(move.dx(), move.dy()));
    }
    return Math.max(1, scale);
  }

  /**
   * How far a route need stray from the line between its ends. By Steinitz's lemma, steps in the
   * plane can be ordered so that their sums stay within twice the longest of them from that line;
   * measured against their mean, the steps here are at most twice the reach.
   */
  public static long stray(long reach) {
    return 4 * reach;
  }

  @Override
  public long moves(long from, long to) {
    long x = (long) PackedSquare.x(to) - PackedSquare.x(from) + REMEMBERED_SIDE / 2;
    long y = (long) PackedSquare.y(to) - PackedSquare.y(from) + REMEMBERED_SIDE / 2;
    if (((x | y) & -REMEMBERED_SIDE) != 0) {
      return derive(Vector.between(from, to));
    }
    int place = (int) (y * REMEMBERED_SIDE + x);
    int known = remembered[place];
    if (known != 0) {
      return known - 2L;
    }
    long moves = derive(Vector.between(from, to));
    remembered[place] = (short) (moves < Short.MAX_VALUE - 2 ? moves + 2 : 0);
    return moves;
  }

  private long derive(Vector displacement) {
    Vector vector = displacement;
    if (scale > 1) {
      if (vector.x() % scale != 0 || vector.y() % scale != 0) {
        return -1;
      }
      vector = new Vector(vector.x() / scale, vector.y() / scale);
    }
    for (int i = 0; i < cones.size(); i++) {
      if (cones.get(i).contains(vector)) {
        long moves = sector(i).moves(vector);
        return moves == GroupRelaxation.UNDECIDED ? near(vector) : moves;
      }
    }
    return vector.span() == 0 ? 0 : -1;
  }

  private ConeDistances sector(int index) {
    ConeDistances sector = sectors.get(index);
    if (sector == null) {
      sector = new ConeDistances(cones.get(index), leaps);
      sectors.set(index, sector);
    }
    return sector;
  }

  private long near(Vector vector) {
    Patch known = patch;
    if (known == null || known.radius < vector.span()) {
      int radius = (int) (2 * vector.span() + 8);
      Terrain plane = Terrain.of(Board.infinite());
      Box box = Box.at(0).grown(radius + stray(MAX_REACH), plane.bounds());
      if (!TileGrid.fits(box)) {
        throw Limits.search();
      }
      Account small = Account.unlimited();
      known =
          new Patch(
              radius,
              new FullSearch(new MoveGenerator(piece, plane.within(box)), small).from(0, small));
      patch = known;
    }
    return known.field.moves(PackedSquare.of((int) vector.x(), (int) vector.y()));
  }
}
