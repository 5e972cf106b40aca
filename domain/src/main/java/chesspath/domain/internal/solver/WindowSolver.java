package chesspath.domain.internal.solver;

import chesspath.domain.Box;
import chesspath.domain.Piece;
import chesspath.domain.internal.formula.Formula;
import chesspath.domain.internal.formula.InfiniteBoardFormula;
import chesspath.domain.internal.geometry.Sublattice;
import chesspath.domain.internal.geometry.Vector;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.BoundedCache;
import chesspath.domain.internal.memory.Cached;
import chesspath.domain.internal.memory.Ledger;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.tiles.TileGrid;
import java.math.BigInteger;
import java.util.function.Function;

/**
 * For a piece of limited reach on a huge board with few walls or none: searches a window around the
 * query, and answers only when the rest of the board provably cannot matter.
 */
final class WindowSolver implements Solver {
  /** Windows end on multiples of this, so that queries near each other share one. */
  private static final int GRID = 256;

  private static final long KEPT_WINDOWS = 64;

  private final MoveGenerator generator;
  private final Box board;
  private final long reach;
  private final boolean ignoresEdges;
  private final boolean hasFormula;
  private final Formula open;
  private final Ledger ledger;
  private final Cached<Solver> enclosures;
  private final BoundedCache<Box, Cached<Solver>> windows = new BoundedCache<>(KEPT_WINDOWS);

  WindowSolver(MoveGenerator generator, Ledger ledger) {
    this.ledger = ledger;
    this.generator = generator;
    enclosures =
        new Cached<>(ledger, account -> new EnclosureSolver(generator, account, Limits::search));
    board = generator.terrain().bounds();
    reach = generator.reach();
    ignoresEdges =
        generator.piece().movesLike(Piece.KNIGHT)
            || OpenBoardFormula.stepsLikeAKing(generator.piece());
    Sublattice sublattice = new Sublattice(generator.forward());
    hasFormula = InfiniteBoardFormula.suits(generator);
    open =
        hasFormula
            ? InfiniteBoardFormula.of(generator.forward())
            : (from, to) -> sublattice.excludes(Vector.between(from, to)) ? -1 : 0;
  }

  @Override
  public long lookUp(long from, long to) {
    if (isRuledOut(from, to)) {
      return -1;
    }
    return isOpenAround(from, to, InfiniteBoardFormula.stray(reach))
        ? open.moves(from, to)
        : UNKNOWN;
  }

  /** Whether the formula holds for the routes that keep within a margin of a query's box. */
  private boolean isOpenAround(long from, long to, long margin) {
    Box ends = Box.at(from).with(to);
    return hasFormula
        && board.clearance(ends) >= margin
        && generator.terrain().blocked().within(ends.grown(margin, board)).isEmpty();
  }

  /** Whether no edge or wall is within reach of any shortest route. */
  private boolean isAllOpen(long from, long to) {
    return hasFormula && isOpenAround(from, to, (open.moves(from, to) / 2 + 1) * reach);
  }

  @Override
  public long moves(long from, long to) {
    long moves = lookUp(from, to);
    return moves != UNKNOWN
        ? moves
        : within(windowForOne(from, to), solver -> solver.moves(from, to));
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    if (isRuledOut(from, to)) {
      return SquareList.EMPTY;
    }
    return isAllOpen(from, to)
        ? new FormulaSolver(generator, open).path(from, to, room)
        : within(windowForOne(from, to), solver -> solver.path(from, to, room));
  }

  @Override
  public BigInteger count(long from, long to, long moves, Account scratch) {
    return isAllOpen(from, to)
        ? new FormulaSolver(generator, open).count(from, to, moves, scratch)
        : within(windowForAll(from, to, moves), solver -> solver.count(from, to, moves, scratch));
  }

  /** Walls and edges only take routes away. */
  private boolean isRuledOut(long from, long to) {
    return !generator.terrain().canStop(to) || open.moves(from, to) < 0;
  }

  /**
   * A window that holds a shortest route, if there is any route.
   *
   * <p>Take a box with a wide ring free of walls around it, and forget the walls beyond, which can
   * only shorten routes. A stretch of route out in the open can be reordered to stay near the line
   * between its ends (see {@link InfiniteBoardFormula#stray}). Doing so one stray's length from the
   * box, left and right and then above and below, keeps it within three and a move, inside the
   * ring. Where an edge cuts the ring this holds only for the pieces whose distances edges do not
   * change; the others get a window that holds every route as short as the one found.
   */
  private Box windowForOne(long from, long to) {
    long stray = InfiniteBoardFormula.stray(reach);
    long ring = generator.terrain().isOpen() ? stray : 3 * stray + reach + 1;
    Box core = withNearbyWalls(Box.at(from).with(to), ring);
    Box window = aligned(core.grown(ring, board));
    if (ignoresEdges || board.clearance(core) >= ring || window.equals(board)) {
      return window;
    }
    long moves = within(window, solver -> solver.moves(from, to));
    if (moves < 0) {
      return board;
    }
    return moves == open.moves(from, to) ? window : windowForAll(from, to, moves);
  }

  private Box withNearbyWalls(Box ends, long ring) {

    Box core = ends;
    // Looking twice as far each time keeps a long chain of walls from costing a pass for each.
    for (long look = ring; ; look *= 2) {
      Box ringed = core.grown(ring, board);
      SquareList walls = generator.terrain().blocked().within(core.grown(look, board));
      Box grown = core;
      boolean inRing = false;
      for (int i = 0; i < walls.size(); i++) {
        long wall = walls.packed(i);
        if (!core.contains(wall)) {
          inRing |= ringed.contains(wall);
          grown = grown.with(wall);
        }
      }
      if (!inRing) {
        return core;
      }
      core = grown;
    }
  }

  /** A window that holds every route of so many moves: one that left it could not get back. */
  private Box windowForAll(long from, long to, long moves) {
    return aligned(Box.at(from).with(to).grown(moves * reach / 2, board));
  }

  private Box aligned(Box box) {
    return new Box(
        Math.max(board.minX(), box.minX() & -GRID),
        Math.max(board.minY(), box.minY() & -GRID),
        Math.min(board.maxX(), box.maxX() | GRID - 1),
        Math.min(board.maxY(), box.maxY() | GRID - 1));
  }

  private <T> T within(Box window, Function<Solver, T> query) {
    if (!TileGrid.fits(window)) {
      return enclosures.use(query);
    }
    Function<Account, Solver> maker =
        account ->
            new SearchSolver(
                new MoveGenerator(generator.piece(), generator.terrain().within(window)), account);
    return windows.get(window, box -> new Cached<>(ledger, maker)).use(query);
  }
}
