package chesspath.domain.route;

import chesspath.domain.Packed;
import chesspath.domain.Piece;
import chesspath.domain.Refusal;
import chesspath.domain.SquareList;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.rules.Limits;
import chesspath.domain.rules.MoveGenerator;
import chesspath.domain.rules.Terrain;
import chesspath.domain.solver.Solver;
import chesspath.domain.solver.Solvers;
import chesspath.domain.tiles.Flood;
import chesspath.domain.tiles.TileGrid;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * One piece on one terrain, for packed squares on the board. Any query may throw a {@link Refusal}.
 * It serves batch jobs without an object for each query, and is not part of the library API.
 */
public final class Course {
  private final MoveGenerator generator;
  private final Terrain terrain;
  private final SquareNames names;
  private final boolean open;
  private @Nullable Solver solver;

  Course(Piece piece, Terrain terrain, SquareNames names) {
    this.names = names;
    generator = new MoveGenerator(piece, terrain);
    this.terrain = terrain;
    open = terrain.isOpen();
  }

  public Piece piece() {
    return generator.piece();
  }

  public SquareNames names() {
    return names;
  }

  public Terrain terrain() {
    return terrain;
  }

  public MoveGenerator generator() {
    return generator;
  }

  /** The fewest moves, or -1. */
  public long moves(long from, long to) {
    try {
      return isThere(from, to) ? 0 : solver().moves(from, to);
    } catch (OutOfMemoryError full) {
      throw forget();
    }
  }

  /** One shortest path with both ends, or an empty list. */
  public SquareList path(long from, long to) {
    try {
      return isThere(from, to) ? new SquareList(from) : solver().path(from, to);
    } catch (OutOfMemoryError full) {
      throw forget();
    }
  }

  /** The number of shortest paths. */
  public BigInteger count(long from, long to) {
    try {
      return isThere(from, to) ? BigInteger.ONE : solver().count(from, to);
    } catch (OutOfMemoryError full) {
      throw forget();
    }
  }

  DistanceMap distances(long from) {
    checkStart(from);
    if (!TileGrid.fits(terrain.bounds())) {
      throw Limits.search();
    }
    try {
      return new DistanceMap(this, Packed.unpack(from), new Flood(generator).from(from));
    } catch (OutOfMemoryError full) {
      throw forget();
    }
  }

  private boolean isThere(long from, long to) {
    checkStart(from);
    return from == to;
  }

  private void checkStart(long from) {
    if (!open && !terrain.isEmpty(from)) {
      throw new Refusal("the start, '" + names.name(Packed.unpack(from)) + "', is a wall");
    }
  }

  /** Solvers have only final fields, so that reading this one without the lock is safe. */
  private Solver solver() {
    Solver chosen = solver;
    return chosen != null ? chosen : choose();
  }

  private synchronized Solver choose() {
    if (solver == null) {
      solver = Solvers.choose(generator);
    }
    return solver;
  }

  /** Lets go of what the solver holds, so that the next query starts with a free heap. */
  private synchronized Refusal forget() {
    solver = null;
    return Limits.memory();
  }
}
