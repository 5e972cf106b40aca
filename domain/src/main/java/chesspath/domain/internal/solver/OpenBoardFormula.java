package chesspath.domain.internal.solver;

import chesspath.domain.Box;
import chesspath.domain.Piece;
import chesspath.domain.internal.formula.InfiniteBoardFormula;
import chesspath.domain.internal.formula.KnightOnRectangle;
import chesspath.domain.internal.formula.KnightOnStrip;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.tiles.TileGrid;
import java.util.List;
import java.util.Optional;

/** The formulas for a board with nothing on it, in the order in which they are tried. */
enum OpenBoardFormula {
  AT_MOST_TWO_RIDES,
  AS_ON_THE_INFINITE_BOARD,
  LONG_LEAPER,
  BISHOP,
  KNIGHT_ON_RECTANGLE,
  KNIGHT_ON_STRIP;

  private static final List<Piece> KING_LIKE =
      List.of(Piece.KING, Piece.parse("wazir"), Piece.parse("ferz"));

  static Optional<OpenBoardFormula> find(MoveGenerator moves) {
    for (OpenBoardFormula formula : values()) {
      if (formula.suits(moves, moves.piece(), moves.terrain().board().isInfinite())) {
        return Optional.of(formula);
      }
    }
    return Optional.empty();
  }

  private boolean suits(MoveGenerator moves, Piece piece, boolean isInfinite) {
    Box box = moves.terrain().bounds();
    return switch (this) {
      case AT_MOST_TWO_RIDES ->
          RiderSolver.hasRookMoves(piece)
              && (RiderSolver.findsAll(piece.moves()) || !TileGrid.fits(box));
      case AS_ON_THE_INFINITE_BOARD ->
          moves.forward().isEmpty()
              || (isInfinite && InfiniteBoardFormula.suits(moves))
              || stepsLikeAKing(piece);
      case LONG_LEAPER -> isInfinite && LongLeaperSolver.suits(moves);
      case BISHOP -> !isInfinite && piece.movesLike(Piece.BISHOP);
      case KNIGHT_ON_RECTANGLE ->
          piece.movesLike(Piece.KNIGHT)
              && Math.min(box.width(), box.height()) >= KnightOnRectangle.SHORTEST_SIDE;
      case KNIGHT_ON_STRIP -> piece.movesLike(Piece.KNIGHT);
    };
  }

  Solver build(MoveGenerator moves, Account account) {
    return switch (this) {
      case AT_MOST_TWO_RIDES -> new RiderSolver(moves, null);
      case AS_ON_THE_INFINITE_BOARD ->
          new FormulaSolver(moves, InfiniteBoardFormula.of(moves.forward()));
      case LONG_LEAPER -> LongLeaperSolver.of(moves);
      case BISHOP -> new BishopSolver(moves);
      case KNIGHT_ON_RECTANGLE ->
          new FormulaSolver(
              moves,
              new KnightOnRectangle(
                  InfiniteBoardFormula.of(moves.piece().moves()), moves.terrain().bounds()));
      case KNIGHT_ON_STRIP ->
          new FormulaSolver(
              moves,
              new KnightOnStrip(
                  moves.terrain().board(),
                  strip ->
                      new TableSolver(
                          new MoveGenerator(moves.piece(), Terrain.of(strip)), account)));
    };
  }

  /**
   * The king, the wazir and the ferz. Edges never lengthen their routes: the first two stay in the
   * box of start and target, and the ferz zigzags in any two ranks or files.
   */
  static boolean stepsLikeAKing(Piece piece) {
    return KING_LIKE.stream().anyMatch(piece::movesLike);
  }
}
