package chesspath.adapters.file.picture;

import chesspath.application.port.Result;
import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Messages;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.route.Mover;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a diagram of a route shows, whatever draws it. */
public final class Picture {
  private static final int MARGIN = 2;

  private final Mover mover;
  private final SquareNames names;
  private final Box region;
  private final Map<Square, Character> men = new HashMap<>();

  /** Shows the whole board if no side is above {@code maxSide}, else the region of the route. */
  public static Picture ofRoute(Result route, List<Square> path, int maxSide) {
    Box board = Box.of(route.board());
    Box region = Box.at(PackedSquare.of(route.from())).with(PackedSquare.of(route.to()));
    for (Square square : path) {
      region = region.with(PackedSquare.of(square));
    }
    boolean whole = Math.max(board.width(), board.height()) <= maxSide;
    return new Picture(route.mover(), whole ? board : region.grown(MARGIN, board));
  }

  public Picture(Mover mover, Box region) {
    this.mover = mover;
    names = mover.names();
    this.region = region;
    mover
        .board()
        .position()
        .ifPresent(position -> position.men().forEach(man -> men.put(man.square(), man.letter())));
  }

  public Box region() {
    return region;
  }

  public Board board() {
    return mover.board();
  }

  public boolean isWholeBoard() {
    return region.equals(Box.of(board()));
  }

  /** The corners of the region in words, such as "c3 to k9". */
  public String corners() {
    return names.name(new Square(region.minX(), region.minY()))
        + " to "
        + names.name(new Square(region.maxX(), region.maxY()));
  }

  public boolean isWall(int x, int y) {
    return mover.board().isWall(x, y);
  }

  public boolean isAttacked(int x, int y) {
    return !isWall(x, y) && mover.avoids(new Square(x, y));
  }

  public boolean hasAttackedSquares() {
    return mover.avoidsAny();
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
