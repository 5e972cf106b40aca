package chesspath.domain.internal.solver;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Cached;
import chesspath.domain.internal.memory.Ledger;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.tiles.TileGrid;

/**
 * The ways to answer plain queries, in the order in which they are tried. The choice rests on the
 * piece and the terrain alone, so that a query gets the same path in any company.
 */
public enum Strategy {
  TABLE {
    @Override
    boolean suits(MoveGenerator moves, Terrain terrain) {
      return terrain.bounds().hasAtMost(TableSolver.MAX_SQUARES);
    }

    @Override
    Solver build(MoveGenerator moves, Ledger ledger, Account account) {
      return new TableSolver(moves, account);
    }
  },

  OPEN_BOARD_FORMULA {
    @Override
    boolean suits(MoveGenerator moves, Terrain terrain) {
      return terrain.isOpen() && OpenBoardFormula.find(moves).isPresent();
    }

    @Override
    Solver build(MoveGenerator moves, Ledger ledger, Account account) {
      Solver formula = OpenBoardFormula.find(moves).orElseThrow().build(moves, account);
      return CountingBySearch.suits(moves)
          ? new CountingBySearch(formula, new Cached<>(ledger, own -> new SearchSolver(moves, own)))
          : formula;
    }
  },

  /**
   * For long rides among listed walls, if the board is too large to search or most lines across it
   * are clear.
   */
  CROSSING_LINES {
    @Override
    boolean suits(MoveGenerator moves, Terrain terrain) {
      Box box = terrain.bounds();
      boolean hasFewWalls = terrain.blocked().size() < Math.min(box.width(), box.height());
      return ridesFar(moves)
          && terrain.isSparse()
          && !box.hasAtMost(SMALL_AREA)
          && (!TileGrid.fits(box) || (hasFewWalls && RiderSolver.findsAll(moves.forward())));
    }

    @Override
    Solver build(MoveGenerator moves, Ledger ledger, Account account) {
      return new RiderSolver(
          moves,
          new Cached<>(
              ledger,
              own ->
                  TileGrid.fits(moves.terrain().bounds())
                      ? new SearchSolver(moves, own)
                      : new EnclosureSolver(moves, own, RiderSolver::refusal)));
    }
  },

  WINDOW {
    @Override
    boolean suits(MoveGenerator moves, Terrain terrain) {
      long searchedWhole = Math.max(WHOLE_BOARD_AREA, AREA_PER_WALL * terrain.blocked().size());
      return !ridesFar(moves)
          && terrain.isSparse()
          && !(TileGrid.fits(terrain.bounds()) && terrain.bounds().hasAtMost(searchedWhole));
    }

    @Override
    Solver build(MoveGenerator moves, Ledger ledger, Account account) {
      return new WindowSolver(moves, ledger);
    }
  },

  NEAR_FIRST {
    @Override
    boolean suits(MoveGenerator moves, Terrain terrain) {
      return !terrain.occupied().isEmpty() && !terrain.bounds().hasAtMost(SMALL_FEN_AREA);
    }

    @Override
    Solver build(MoveGenerator moves, Ledger ledger, Account account) {
      return new NearFirstSolver(moves, ledger);
    }
  },

  WHOLE_BOARD_SEARCH {
    @Override
    boolean suits(MoveGenerator moves, Terrain terrain) {
      return true;
    }

    @Override
    Solver build(MoveGenerator moves, Ledger ledger, Account account) {
      return new SearchSolver(moves, account);
    }
  };

  /** Up to here, one search structure for the whole board beats a window for each query. */
  private static final long WHOLE_BOARD_AREA = 1 << 20;

  /** With a listed wall for so many squares, most windows would have one. */
  private static final long AREA_PER_WALL = 1 << 16;

  /** Up to here, setting up a search of the whole board costs no more than a short query. */
  private static final long SMALL_FEN_AREA = 1 << 16;

  /** Up to here, a rider's search costs no more than crossing its lines. */
  private static final long SMALL_AREA = 1 << 12;

  abstract boolean suits(MoveGenerator moves, Terrain terrain);

  abstract Solver build(MoveGenerator moves, Ledger ledger, Account account);

  /** The solver of the first strategy that suits. */
  public static Solver choose(MoveGenerator moves, Ledger ledger, Account account) {
    int first = 0;
    while (!values()[first].suits(moves, moves.terrain())) {
      first++;
    }
    return values()[first].build(moves, ledger, account);
  }

  private static boolean ridesFar(MoveGenerator moves) {
    return moves.reach() > Board.MAX_WALLED_SIDE;
  }
}
