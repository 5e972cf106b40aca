package chesspath.domain.route;

import chesspath.domain.Board;
import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.internal.memory.BoundedCache;
import chesspath.domain.internal.memory.Cached;
import chesspath.domain.internal.memory.Ledger;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.solver.Solver;
import chesspath.domain.internal.solver.Strategy;
import chesspath.domain.notation.SquareNames;
import java.util.List;
import java.util.Optional;

/** The piece that moves from some start, and the board as that piece meets it. It is read-only. */
public final class Mover {
  private static final int KEPT_STARTS = 64;

  final MoveGenerator generator;
  final Cached<Solver> solver;
  final Cached<GraphWhenItPays> graph;

  /** Whether the solver knows its moves, if no stock of them runs out. */
  final boolean hasSolver;

  /** Whether the solver answers all its plain queries. */
  final boolean isPlain;

  private final SquareNames names;
  final Ledger ledger;
  private final BoundedCache<Square, Mover> byStart = new BoundedCache<>(KEPT_STARTS);

  Mover(Piece piece, Terrain terrain, SquareNames names, Ledger ledger) {
    generator = new MoveGenerator(piece, terrain);
    solver = new Cached<>(ledger, account -> Strategy.choose(generator, ledger, account));
    graph = new Cached<>(ledger, account -> new GraphWhenItPays(this, account));
    hasSolver = !piece.isPawn() && generator.isUnaided() && !names.board().listsOpenSquares();
    isPlain = hasSolver && !piece.changes();
    this.names = names;
    this.ledger = ledger;
  }

  /** The fewest moves between two packed squares of the board, or -1. */
  long moves(long from, long to) {
    Solver ready = solver.peek();
    long moves = from == to ? 0 : ready == null ? Solver.UNKNOWN : ready.lookUp(from, to);
    return moves != Solver.UNKNOWN
        ? moves
        : ledger.run(scratch -> solver.use(chosen -> chosen.moves(from, to)));
  }

  /** Whether no route of so many moves can use up a stock. */
  boolean hasStocksFor(long moves) {
    return piece().parts().stream()
        .allMatch(part -> part.times() == Move.UNLIMITED || moves <= part.times());
  }

  Form.Rank rankOf(long square) {
    if (!piece().isPawn()) {
      return Form.Rank.OTHER;
    }
    int last = board().height() - 1;
    int rank =
        piece().moves().get(0).dy() > 0 ? PackedSquare.y(square) : last - PackedSquare.y(square);
    return rank == last ? Form.Rank.LAST : rank == 1 ? Form.Rank.SECOND : Form.Rank.OTHER;
  }

  void expect(long queries) {
    solver.ifPresent(ready -> ready.expect(queries));
  }

  /** The mover with its start square empty, if it is one that many starts share. */
  Mover awayFrom(Square start) {
    Terrain terrain = generator.terrain();
    return terrain.isOccupied(PackedSquare.of(start))
        ? byStart.get(
            start,
            key -> new Mover(piece(), terrain.vacating(PackedSquare.of(start)), names, ledger))
        : this;
  }

  /** Throws {@link Refusal} unless a packed square is on the board. */
  static void checkOnBoard(SquareNames names, long square) {
    if (!names.board().contains(PackedSquare.x(square), PackedSquare.y(square))) {
      throw new Refusal(names.board().notOn(names.name(PackedSquare.unpack(square))));
    }
  }

  void checkOnBoard(Square square) {
    checkOnBoard(names, PackedSquare.of(square));
  }

  public boolean isBlack() {
    return generator.terrain().bystanders().black();
  }

  /** Whether it keeps itself and its king from attack. */
  public boolean isSafe() {
    return generator.terrain().bystanders().safe();
  }

  /** The piece, turned round if it is Black's. */
  public Piece piece() {
    return generator.piece();
  }

  public Board board() {
    return names.board();
  }

  public SquareNames names() {
    return names;
  }

  /** Whether the mover keeps off a square because an enemy attacks it. */
  public boolean avoids(Square square) {
    return generator.terrain().isAttacked(PackedSquare.of(square));
  }

  /** Whether an enemy attacks a square, whether or not the mover minds. */
  public boolean isAttacked(Square square) {
    return !generator.terrain().attackersOf(PackedSquare.of(square)).isEmpty();
  }

  /** Whether it {@link #avoids} any square. */
  public boolean avoidsAny() {
    return !generator.terrain().attacked().isEmpty();
  }

  /** Starts to follow somebody's route, to see whether it keeps the rules. */
  public Replay replay(Square from, Goal goal) {
    return new Replay(awayFrom(from), from, goal);
  }

  /** What a pawn becomes on a legal route. */
  public Optional<Piece> promotion(List<Square> route, Goal goal) {
    if (!piece().isPawn()) {
      return Optional.empty();
    }
    Replay replay = replay(route.get(0), goal);
    route.subList(1, route.size()).forEach(replay::moveTo);
    return replay.promotion();
  }

  /** The moves of a legal route. */
  public List<MadeMove> movesOf(List<Square> route, Goal goal) {
    Optional<Piece> promotion = promotion(route, goal);
    Replay replay = replay(route.get(0), goal);
    return route.stream().skip(1).map(square -> replay.make(square, promotion)).toList();
  }
}
