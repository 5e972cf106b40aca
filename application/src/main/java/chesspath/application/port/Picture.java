package chesspath.application.port;

import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.Packed;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.route.Course;
import chesspath.domain.rules.Box;
import chesspath.domain.rules.Terrain;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a diagram of a route shows, whatever draws it. */
public final class Picture {
  private static final int MARGIN = 2;

  private final Terrain terrain;
  private final SquareNames names;
  private final Box region;
  private final Map<Square, Character> men = new HashMap<>();

  /** Shows the whole board if no side is above {@code maxSide}, else the region of the route. */
  public static Picture ofRoute(Result route, List<Square> path, int maxSide) {
    Box board = route.course().terrain().bounds();
    Box region = Box.at(Packed.of(route.from())).with(Packed.of(route.to()));
    for (Square square : path) {
      region = region.with(Packed.of(square));
    }
    boolean whole = Math.max(board.width(), board.height()) <= maxSide;
    return new Picture(route.course(), whole ? board : region.grown(MARGIN, board));
  }

  public Picture(Course course, Box region) {
    terrain = course.terrain();
    names = course.names();
    this.region = region;
    terrain
        .board()
        .position()
        .ifPresent(position -> position.men().forEach(man -> men.put(man.square(), man.letter())));
  }

  public Box region() {
    return region;
  }

  public Board board() {
    return terrain.board();
  }

  public boolean isWholeBoard() {
    return region.equals(terrain.bounds());
  }

  /** The corners of the region in words, such as "c3 to k9". */
  public String corners() {
    return names.name(new Square(region.minX(), region.minY()))
        + " to "
        + names.name(new Square(region.maxX(), region.maxY()));
  }

  public boolean isWall(int x, int y) {
    return terrain.board().isWall(x, y);
  }

  public boolean isAttacked(int x, int y) {
    return !isWall(x, y) && terrain.isAttacked(Packed.of(x, y));
  }

  /** The standing pieces, the mover included, with their FEN letters. */
  public Map<Square, Character> men() {
    return Collections.unmodifiableMap(men);
  }

  public String fileLabel(int x) {
    return names.fileLabel(x);
  }

  public String rankLabel(int y) {
    return names.rankLabel(y);
  }

  /** A result that was not rejected, in one sentence. */
  public static String headline(Result route) {
    String ends =
        " from " + route.names().name(route.from()) + " to " + route.names().name(route.to());
    return route.piece().name()
        + ends
        + ": "
        + (route.moves() < 0 ? "unreachable" : Messages.count(route.moves(), "move"));
  }
}
