package chesspath.domain.internal.solver;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Piece;
import chesspath.domain.internal.formula.InfiniteBoardFormula;
import chesspath.domain.internal.formula.KnightOnRectangle;
import chesspath.domain.internal.formula.KnightOnStrip;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Cached;
import chesspath.domain.internal.memory.Ledger;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.tiles.TileGrid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one place that chooses how queries are answered. The choice rests on the piece and the
 * terrain alone, so that a query gets the same path in any company.
 */
public final class Solvers {
  /** Up to here, one search structure for the whole board beats a window for each query. */
  private static final long WHOLE_BOARD_AREA = 1 << 20;

  /** With a listed wall for so many squares, most windows would have one. */
  private static final long AREA_PER_WALL = 1 << 16;

  /** Up to here, setting up a search of the whole board costs no more than a short query. */
  private static final long SMALL_FEN_AREA = 1 << 16;

  /** Up to here, a rider's search costs no more than crossing its lines. */
  private static final long SMALL_AREA = 1 << 12;

  private static final List<Piece> KING_LIKE =
      List.of(Piece.KING, Piece.parse("wazir"), Piece.parse("ferz"));

  private Solvers() {}

  public static Solver choose(MoveGenerator generator, Ledger ledger, Account account) {
    Terrain terrain = generator.terrain();
    if (terrain.bounds().hasAtMost(TableSolver.MAX_SQUARES)) {
      return new TableSolver(generator, account);
    }
    Solver formula = terrain.isOpen() ? forOpenBoard(generator, account) : null;
    if (formula != null) {
      return formula;
    }
    boolean ridesFar = generator.reach() > Board.MAX_WALLED_SIDE;
    Box box = terrain.bounds();
    if (!TileGrid.fits(box) && terrain.isSparse()) {
      return ridesFar ? new RiderSolver(generator) : new WindowSolver(generator, ledger);
    }
    if (!terrain.occupied().isEmpty() && !box.hasAtMost(SMALL_FEN_AREA)) {
      return new NearFirstSolver(generator, ledger);
    }
    if (!terrain.isSparse() || box.hasAtMost(SMALL_AREA)) {
      return new SearchSolver(generator, account);
    }
    if (ridesFar && RiderSolver.findsAll(generator.forward()) && hasFewWalls(terrain)) {
      return new FallbackSolver(
          new RiderSolver(generator),
          new Cached<>(ledger, own -> new SearchSolver(generator, own)));
    }
    return ridesFar
            || box.hasAtMost(Math.max(WHOLE_BOARD_AREA, AREA_PER_WALL * terrain.blocked().size()))
        ? new SearchSolver(generator, account)
        : new WindowSolver(generator, ledger);
  }

  /** Whether most lines across the board are clear. */
  private static boolean hasFewWalls(Terrain terrain) {
    return terrain.blocked().size() < Math.min(terrain.bounds().width(), terrain.bounds().height());
  }

  /** The solver, with the paths of a piece that prefers some moves to others. */
  public static Solver withTieRule(Solver solver, MoveGenerator generator) {
    return generator.piece().preferred().isEmpty()
        ? solver
        : new PreferredPathSolver(solver, generator);
  }

  private static @Nullable Solver forOpenBoard(MoveGenerator generator, Account account) {
    Piece piece = generator.piece();
    Board board = generator.terrain().board();
    Box box = generator.terrain().bounds();
    if (RiderSolver.hasRookMoves(piece)
        && (RiderSolver.findsAll(piece.moves()) || !TileGrid.fits(box))) {
      return new RiderSolver(generator);
    }
    if (generator.forward().isEmpty()
        || (board.isInfinite() && InfiniteBoardFormula.suits(generator))
        || stepsLikeAKing(piece)) {
      return new FormulaSolver(generator, InfiniteBoardFormula.of(generator.forward()));
    }
    if (board.isInfinite()) {
      return LongLeaperSolver.of(generator);
    }
    if (piece.movesLike(Piece.BISHOP)) {
      return new BishopSolver(generator);
    }
    if (!piece.movesLike(Piece.KNIGHT)) {
      return null;
    }
    return new FormulaSolver(
        generator,
        Math.min(box.width(), box.height()) >= KnightOnRectangle.SHORTEST_SIDE
            ? new KnightOnRectangle(InfiniteBoardFormula.of(piece.moves()), box)
            : new KnightOnStrip(
                board,
                strip -> new TableSolver(new MoveGenerator(piece, Terrain.of(strip)), account)));
  }

  /**
   * The king, the wazir and the ferz. Edges never lengthen their routes: the first two stay in the
   * box of start and target, and the ferz zigzags in any two ranks or files.
   */
  static boolean stepsLikeAKing(Piece piece) {
    return KING_LIKE.contains(Piece.of(piece.name(), piece.moves()));
  }
}
