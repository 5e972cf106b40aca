package chesspath.domain.route;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.NotationException;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.internal.state.RouteTree;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds shortest routes on one board.
 *
 * <pre>{@code
 * Router router = Router.of(Piece.KNIGHT, Board.of(8, 8));
 * Answer answer = router.route(Square.parse("a1"), Square.parse("h8"));
 * if (answer instanceof Answer.Solved route) System.out.println(route.path());
 * }</pre>
 *
 * <p>A router is thread-safe and gets faster as it is used, so keep it for all queries on its
 * board. Small boards are answered from a table and open ones mostly in constant time. With walls,
 * a query costs at most a few searches of the board, and a large batch builds an index.
 */
public final class Router {
  private final SquareNames names;
  private final Piece piece;
  private final boolean pieceFromFen;
  private final Safety safety;
  private final MemoryBudget budget;

  /** Made at the first query, since most routers are only a step toward one with other options. */
  private volatile @Nullable Movers movers;

  private Router(
      SquareNames names, Piece piece, boolean pieceFromFen, Safety safety, MemoryBudget budget) {
    this.names = names;
    this.piece = piece;
    this.pieceFromFen = pieceFromFen;
    this.safety = safety;
    this.budget = budget;
  }

  /**
   * Routes for this piece. On a FEN board it takes the place and colour of what is on the start.
   */
  public static Router of(Piece piece, Board board) {
    return new Router(
        new SquareNames(board, Coordinates.USUAL),
        piece,
        /* pieceFromFen= */ false,
        Safety.NONE,
        MemoryBudget.unlimited());
  }

  /** Routes for whatever stands on the start square of a FEN board, else for the fallback. */
  public static Router ofStandingPiece(Board board, Piece fallback) {
    return new Router(
        new SquareNames(board, Coordinates.USUAL),
        fallback,
        /* pieceFromFen= */ true,
        Safety.NONE,
        MemoryBudget.unlimited());
  }

  /**
   * A router whose mover never stops on a square that an enemy attacks, nor leaves its king
   * attacked.
   *
   * @throws NotationException if the board did not come from a FEN
   */
  public Router safe() {
    return safe(Safety.ALL);
  }

  /** As {@link #safe()}, in so far as this says. */
  public Router safe(Safety wanted) {
    if (wanted != Safety.NONE && board().position().isEmpty()) {
      throw new NotationException("safe needs a FEN board, with enemies to keep away from");
    }
    return new Router(names, piece, pieceFromFen, wanted, budget);
  }

  /** A router whose messages name squares in these coordinates. */
  public Router in(Coordinates coordinates) {
    return new Router(new SquareNames(board(), coordinates), piece, pieceFromFen, safety, budget);
  }

  /** A router that takes its memory from this budget, which others may share. */
  public Router within(MemoryBudget shared) {
    return new Router(names, piece, pieceFromFen, safety, shared);
  }

  public Board board() {
    return names.board();
  }

  public SquareNames names() {
    return names;
  }

  /** The fewest moves and one shortest path. */
  public Answer route(Square from, Square to) {
    return solve(from, to, Detail.PATH);
  }

  /** The fewest moves, and the details asked for. Equal squares are 0 moves and one path apart. */
  public Answer solve(Square from, Square to, Detail... details) {
    return solve(Request.of(from, Goal.reach(to), details));
  }

  /** The fewest moves that meet a goal, and the details asked for. */
  public Answer solve(Square from, Goal goal, Detail... details) {
    return solve(Request.of(from, goal, details));
  }

  /** Answers a request exactly, or refuses it. */
  public Answer solve(Request request) {
    try {
      Routes routes = routesOf(request.from(), request.goal());
      Answer answer = routes.solve(request.details(), request.longestPath());
      if (!request.tieRule().isEmpty()
          && answer instanceof Answer.Solved solved
          && !solved.path().isEmpty()) {
        List<Square> path = routes.tree().orElseThrow().preferring(request.tieRule());
        return new Answer.Solved(
            solved.moves(),
            path,
            solved.pathCount(),
            path.get(path.size() - 1),
            mover(request.from()).promotion(path, request.goal()));
      }
      return answer;
    } catch (Refusal refusal) {
      return new Answer.Refused(refusal.reason());
    }
  }

  /**
   * Every shortest route in a fixed order, each found when the stream asks for it. Memory does not
   * grow with their number.
   *
   * @throws Refusal where {@link #solve} would refuse, or if the routes may be endless
   */
  public Stream<List<Square>> routes(Square from, Goal goal) {
    return routesOf(from, goal).tree().map(RouteTree::routes).orElse(Stream.empty());
  }

  /**
   * The positions on all shortest routes, the start first, each with what a move to any square of a
   * region would do. There are none if they are more than {@code most}, or if one lies outside the
   * region.
   *
   * @throws Refusal where {@link #routes} would
   */
  public List<Choices> choices(Square from, Goal goal, Box region, int most) {
    return Choices.along(routesOf(from, goal).tree(), mover(from).replay(from, goal), region, most);
  }

  /**
   * The fewest moves between two {@link PackedSquare}s, or -1; for loops that must not allocate.
   *
   * @throws Refusal where {@link #solve} would refuse
   */
  public long moves(long from, long to) {
    Mover mover = mover(from);
    Mover.checkOnBoard(names, to);
    if (mover.isPlain) {
      return mover.moves(from, to);
    }
    Routes routes =
        Routes.of(mover, PackedSquare.unpack(from), Goal.reach(PackedSquare.unpack(to)));
    return routes.solve(Set.of(), 0) instanceof Answer.Solved solved ? solved.moves() : -1;
  }

  /**
   * Whether a pawn moves from a {@link PackedSquare}, so that {@link #moves} would leave out what
   * it becomes.
   */
  public boolean movesAPawn(long from) {
    return (piece.isPawn() || (pieceFromFen && board().position().isPresent()))
        && mover(from).piece().isPawn();
  }

  /**
   * The moves from one square to every square, by one search of the board.
   *
   * @throws Refusal if the start is impossible, or the board is too large to search
   */
  public DistanceMap distances(Square from) {
    return distances(from, Long.MAX_VALUE);
  }

  /**
   * The same, where squares that take more moves count as out of reach. It then works on a board of
   * any size.
   */
  public DistanceMap distances(Square from, long mostMoves) {
    if (mostMoves < 0) {
      throw new Refusal("the most moves cannot be less than 0");
    }
    Mover mover = mover(from);
    return budget.ledger.run(scratch -> DistanceMap.search(mover, from, mostMoves, scratch));
  }

  /**
   * The most moves that any route between two squares needs, and one such pair.
   *
   * @throws Refusal if no route can start anywhere, or the search is past its limits
   */
  public Diameter diameter() {
    return budget.ledger.run(scratch -> new DiameterSearch(this, scratch).exact());
  }

  /**
   * The farthest pair that searches of about so many squares in all find. Given enough of them, it
   * is the {@link #diameter}.
   */
  public Diameter farPair(long squares) {
    return budget.ledger.run(scratch -> new DiameterSearch(this, scratch).bestWithin(squares));
  }

  /**
   * Who moves from a square.
   *
   * @throws Refusal if no route can start there
   */
  public Mover mover(Square start) {
    return mover(PackedSquare.of(start));
  }

  /**
   * Tells the router about how many queries it will get in all. That helps it decide whether and
   * when to build an index. No answer depends on it.
   */
  public void expect(long queries) {
    Movers known = movers;
    if (known != null) {
      known.expect(queries);
    }
  }

  private Routes routesOf(Square from, Goal goal) {
    Mover mover = goal.isPlain() ? mover(from) : mover(from).awayFrom(from);
    goal.check(mover);
    return Routes.of(mover, from, goal);
  }

  private Mover mover(long start) {
    Mover.checkOnBoard(names, start);
    Movers known = movers;
    return (known != null ? known : makeMovers()).from(start);
  }

  private synchronized Movers makeMovers() {
    Movers made =
        movers != null ? movers : new Movers(names, piece, pieceFromFen, safety, budget.ledger);
    movers = made;
    return made;
  }
}
