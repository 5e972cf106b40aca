package chesspath.adapters.file.picture;

import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Box;
import chesspath.domain.Chessman;
import chesspath.domain.Square;
import chesspath.domain.route.Goal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A task on its board, and perhaps a route for it. */
final class RouteDiagram {
  private static final int LONGEST_SHOWN_COUNT = 24;

  private final Result route;
  private final Picture picture;
  private final Sheet sheet;

  /** Whether a script is to move and take what stands on the board. */
  private final boolean isPlayed;

  private RouteDiagram(Result route, Picture picture, Sheet sheet, boolean isPlayed) {
    this.isPlayed = isPlayed;
    this.route = route;
    this.picture = picture;
    this.sheet = sheet;
  }

  static void draw(Result route, Sheet.Size size, TextBuffer out) throws IOException {
    draw(route, route.path(), size, out);
  }

  /** Draws any squares as a route for a query. */
  static void draw(Result route, List<Square> path, Sheet.Size size, TextBuffer out)
      throws IOException {
    Picture picture = Picture.ofRoute(route, path, wholeUpTo(size));
    Sheet sheet =
        new Sheet(
            out,
            picture,
            size,
            Captions.headline(route),
            subtitle(route, picture),
            legend(route, picture, route.moves() > 0));
    new RouteDiagram(route, picture, sheet, /* isPlayed= */ false).draw(path);
  }

  static void drawQuestion(Result route, TextBuffer out) throws IOException {
    Picture picture = Picture.ofQuestion(route, wholeUpTo(Sheet.Size.PAGE));
    Sheet sheet =
        new Sheet(
            out,
            picture,
            Sheet.Size.PAGE,
            Captions.query(route),
            Captions.task(route),
            legend(route, picture, false));
    new RouteDiagram(route, picture, sheet, /* isPlayed= */ false).draw(List.of());
  }

  /** For a worksheet, which has its own words. */
  static Sheet drawExercise(Result route, String task, TextBuffer out) throws IOException {
    Picture picture = Picture.ofQuestion(route, wholeUpTo(Sheet.Size.EXERCISE));
    Sheet sheet = new Sheet(out, picture, Sheet.Size.EXERCISE, task, "", List.of());
    new RouteDiagram(route, picture, sheet, /* isPlayed= */ true).draw(List.of());
    return sheet;
  }

  static void drawKey(Result route, String key, TextBuffer out) throws IOException {
    Picture picture = Picture.ofRoute(route, route.path(), wholeUpTo(Sheet.Size.EXERCISE));
    new RouteDiagram(
            route,
            picture,
            new Sheet(out, picture, Sheet.Size.EXERCISE, key, "", List.of()),
            /* isPlayed= */ false)
        .draw(route.path());
  }

  private static int wholeUpTo(Sheet.Size size) {
    return size == Sheet.Size.THUMBNAIL ? 12 : 26;
  }

  private static String subtitle(Result route, Picture picture) {
    String count = route.pathCount() == null ? "" : route.pathCount().toString();
    String shown =
        count.length() > LONGEST_SHOWN_COUNT ? "about 10^" + (count.length() - 1) : count;
    return picture.board()
        + " board"
        + (picture.isWholeBoard() ? "" : ", " + picture.corners())
        + (count.isEmpty()
            ? ""
            : count.equals("1")
                ? "; the only shortest route"
                : "; one of " + shown + " shortest routes")
        + (route.moves() > 0 && route.path().isEmpty() ? "; too long to draw" : "");
  }

  private static List<Sheet.Key> legend(Result route, Picture picture, boolean showsMoves) {
    List<Sheet.Key> keys = new ArrayList<>();
    keys.add(new Sheet.Key((sheet, x, y) -> start(route, sheet, x, y, 24), "start"));
    if (showsMoves) {
      keys.add(
          new Sheet.Key((sheet, x, y) -> Steps.arrow(sheet, x - 10, y, x + 10, y, 0, 9), "move"));
    }
    if (!route.goal().ends().isEmpty()) {
      keys.add(new Sheet.Key((sheet, x, y) -> target(sheet, x, y, 22, true), "target"));
    }
    if (route.board().hasWalls()) {
      keys.add(
          new Sheet.Key(
              (sheet, x, y) -> Sheet.swatch(wall(sheet), "").sample().draw(sheet, x, y), "wall"));
    }
    if (picture.hasAttackedSquares()) {
      keys.add(new Sheet.Key((sheet, x, y) -> sheet.cross(x, y, 40), "attacked"));
    }
    return keys;
  }

  /** Under a thin line, dark walls would hide the route. */
  private static int wall(Sheet sheet) {
    return sheet.isDetailed() ? Palette.WALL : Palette.THIN_WALL;
  }

  /** The arrows go under the pieces, and the numbers beside them. */
  private void draw(List<Square> path) throws IOException {
    sheet.paint(y -> x -> colour(x, y));
    sheet.frame();
    Steps steps = new Steps(sheet, path);
    steps.drawMoves();
    Goal goal = route.goal();
    double side = sheet.isDetailed() ? sheet.square : 16;
    Set<Square> filled = new HashSet<>(picture.men().keySet());
    filled.add(route.from());
    filled.addAll(goal.stars());
    new LinkedHashSet<>(goal.ends())
        .forEach(
            to ->
                target(
                    sheet,
                    x(to),
                    y(to),
                    side,
                    !filled.contains(to) && !(sheet.isDetailed() && path.contains(to))));
    new LinkedHashSet<>(goal.stars())
        .forEach(star -> takeable(star, () -> Figures.star(sheet.svg, x(star), y(star), side)));
    if (sheet.isDetailed()) {
      drawObstacles();
    }
    drawMover(side);
    drawVia(side);
    steps.drawNumbers(filled);
    sheet.finish();
  }

  private void takeable(Square square, Runnable drawing) {
    if (isPlayed) {
      sheet.svg.group("data-on", route.names().name(square), drawing);
    } else {
      drawing.run();
    }
  }

  /** A pawn that is played comes with the figures that it may become. */
  private void drawMover(double side) {
    double x = x(route.from());
    double y = y(route.from());
    if (!isPlayed) {
      start(route, sheet, x, y, side);
      return;
    }
    sheet.svg.group("data-mover", "", () -> start(route, sheet, x, y, side));
    for (String letter : route.piece().isPawn() ? List.of("Q", "N") : List.<String>of()) {
      char figure =
          route.mover().isBlack() ? Character.toLowerCase(letter.charAt(0)) : letter.charAt(0);
      sheet.svg.group("data-mover", letter, () -> Figures.man(sheet.svg, x, y, side, figure));
    }
  }

  private int colour(int x, int y) {
    if (picture.isWall(x, y)
        || (!sheet.isDetailed() && picture.men().containsKey(new Square(x, y)))) {
      return wall(sheet);
    }
    return sheet.square < 6
        ? Palette.PAPER
        : (x + y) % 2 == 0 ? Palette.DARK_SQUARE : Palette.LIGHT_SQUARE;
  }

  private void drawObstacles() {
    Box region = picture.region();
    for (int y = region.minY(); y <= region.maxY(); y++) {
      for (int x = region.minX(); x <= region.maxX(); x++) {
        Square square = new Square(x, y);
        Character letter = picture.men().get(square);
        if (letter != null && !square.equals(route.from())) {
          takeable(
              square, () -> Figures.man(sheet.svg, x(square), y(square), sheet.square, letter));
        } else if (picture.isAttacked(x, y) && !square.equals(route.from())) {
          sheet.cross(x(square), y(square), sheet.square);
        }
      }
    }
  }

  /** Letters give the order, since numbers are for the steps. */
  private void drawVia(double side) {
    Map<Square, String> labels = new LinkedHashMap<>();
    List<Square> via = route.goal().via();
    for (int i = 0; i < via.size(); i++) {
      labels.merge(via.get(i), i < 26 ? String.valueOf((char) ('A' + i)) : "", String::concat);
    }
    labels.forEach(
        (square, label) -> {
          sheet.svg.ring(x(square), y(square), 0.42 * side, Palette.GOAL, 0.04 * side);
          Steps.badge(
              sheet,
              x(square) - 0.32 * side,
              y(square) + 0.32 * side,
              0.17 * side,
              Palette.GOAL,
              label);
        });
  }

  private static void start(Result route, Sheet sheet, double x, double y, double side) {
    boolean black = route.mover().isBlack();
    char letter =
        Chessman.whiteLetterOf(black ? route.piece().turned() : route.piece())
            .orElse(Figures.OTHER);
    Figures.man(sheet.svg, x, y, side, black ? Character.toLowerCase(letter) : letter);
  }

  private static void target(Sheet sheet, double x, double y, double side, boolean withCentre) {
    sheet.svg.ring(x, y, 0.43 * side, Palette.GOAL, 0.09 * side);
    if (withCentre) {
      sheet.svg.circle(x, y, 0.16 * side, Palette.GOAL, Palette.GOAL);
    }
  }

  private double x(Square square) {
    return sheet.x(square.x());
  }

  private double y(Square square) {
    return sheet.y(square.y());
  }
}
