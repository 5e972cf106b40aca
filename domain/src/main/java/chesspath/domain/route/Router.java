package chesspath.domain.route;

import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.NotationException;
import chesspath.domain.Packed;
import chesspath.domain.Piece;
import chesspath.domain.Position;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.rules.BoundedCache;
import chesspath.domain.rules.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
 * a query costs at most a few searches of the board.
 */
public final class Router {
  private static final long KEPT_SQUARES = 1 << 22;

  /** The key of the course for all starts that are empty and not attacked. */
  private static final long ANYWHERE = Long.MIN_VALUE;

  private final Board board;
  private final SquareNames names;
  private final Piece piece;
  private final boolean pieceFromFen;
  private final boolean safe;
  private final @Nullable Course only;
  private final BoundedCache<Long, Course> byStart = new BoundedCache<>(KEPT_SQUARES);

  private Router(SquareNames names, Piece piece, boolean pieceFromFen, boolean safe) {
    this.names = names;
    board = names.board();
    this.piece = piece;
    this.pieceFromFen = pieceFromFen;
    this.safe = safe;
    only = board.position().isEmpty() ? new Course(piece, Terrain.of(board), names) : null;
  }

  /**
   * Routes for this piece. On a FEN board it takes the place and colour of what is on the start.
   */
  public static Router of(Piece piece, Board board) {
    return new Router(new SquareNames(board, Coordinates.USUAL), piece, false, false);
  }

  /** Routes for whatever stands on the start square of a FEN board, else for the fallback. */
  public static Router ofStandingPiece(Board board, Piece fallback) {
    return new Router(new SquareNames(board, Coordinates.USUAL), fallback, true, false);
  }

  /**
   * A router whose mover never stops on a square that an enemy attacks.
   *
   * @throws NotationException if the board did not come from a FEN
   */
  public Router safe() {
    if (board.position().isEmpty()) {
      throw new NotationException("safe needs a FEN board, with enemies to keep away from");
    }
    return new Router(names, piece, pieceFromFen, true);
  }

  /** A router whose messages name squares in these coordinates. */
  public Router in(Coordinates coordinates) {
    return new Router(new SquareNames(board, coordinates), piece, pieceFromFen, safe);
  }

  public SquareNames names() {
    return names;
  }

  public Board board() {
    return board;
  }

  /** The fewest moves and one shortest path. */
  public Answer route(Square from, Square to) {
    return solve(from, to, Detail.PATH);
  }

  /** The fewest moves, and the details asked for. Equal squares are 0 moves and one path apart. */
  public Answer solve(Square from, Square to, Detail... details) {
    long start = Packed.of(from);
    long target = Packed.of(to);
    List<Detail> wanted = Arrays.asList(details);
    try {
      Course course = course(onBoard(start));
      List<Square> path =
          wanted.contains(Detail.PATH) ? course.path(start, onBoard(target)) : List.of();
      long moves =
          wanted.contains(Detail.PATH) ? path.size() - 1 : course.moves(start, onBoard(target));
      if (moves < 0) {
        return new Answer.Unreachable();
      }
      return new Answer.Solved(
          moves,
          path,
          wanted.contains(Detail.COUNT)
              ? Optional.of(course.count(start, target))
              : Optional.empty());
    } catch (Refusal refusal) {
      return new Answer.Refused(refusal.reason());
    }
  }

  /**
   * The moves from one square to every square, by one search of the board.
   *
   * @throws Refusal if the start is impossible, or the board is too large to search
   */
  public DistanceMap distances(Square from) {
    return course(onBoard(Packed.of(from))).distances(Packed.of(from));
  }

  private long onBoard(long square) {
    if (!board.contains(Packed.x(square), Packed.y(square))) {
      throw new Refusal(board.notOn(names.name(Packed.unpack(square))));
    }
    return square;
  }

  /**
   * The mover and its terrain for a packed start square on the board. This is the way in for batch
   * jobs, and not part of the library API.
   */
  public Course course(long start) {
    if (only != null) {
      return only;
    }
    Position position = board.position().orElseThrow();
    Optional<Chessman> mover = position.at(Packed.unpack(start));
    if (mover.isPresent()) {
      return kept(start, () -> courseOf(mover.get(), position, start));
    }
    Course shared =
        kept(ANYWHERE, () -> courseAmong(position.men(), piece, position.blackToMove(), ANYWHERE));
    return shared.terrain().isAttacked(start)
        ? kept(start, () -> new Course(shared.piece(), shared.terrain().sparing(start), names))
        : shared;
  }

  private Course courseOf(Chessman mover, Position position, long start) {
    if (pieceFromFen && mover.isPawn()) {
      throw new Refusal(
          "a pawn stands on " + names.name(mover.square()) + ", and a pawn cannot be the mover");
    }
    List<Chessman> others = new ArrayList<>(position.men());
    others.removeIf(man -> Packed.of(man.square()) == start);
    return courseAmong(others, pieceFromFen ? mover.attacks() : piece, mover.isBlack(), start);
  }

  private Course courseAmong(List<Chessman> others, Piece mover, boolean black, long start) {
    return new Course(
        black ? mover.turned() : mover,
        Terrain.among(board, others, black, safe).sparing(start),
        names);
  }

  private Course kept(long key, Supplier<Course> maker) {
    return byStart.get(key, maker, course -> (long) board.width() * board.height());
  }
}
