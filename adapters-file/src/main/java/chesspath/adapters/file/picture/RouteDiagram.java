package chesspath.adapters.file.picture;

import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Box;
import chesspath.domain.Square;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A route as numbered steps joined by arrows; where squares are too small for that, as a line. */
final class RouteDiagram {
  private static final int MOST_POINTS = 4000;
  private static final int LONGEST_SHOWN_COUNT = 24;

  private final Result route;
  private final List<Square> path;
  private final Picture picture;
  private final Sheet sheet;

  private RouteDiagram(Result route, List<Square> path, Sheet.Size size, TextBuffer out) {
    this.route = route;
    this.path = path;
    picture = Picture.ofRoute(route, path, size == Sheet.Size.PAGE ? 26 : 12);
    sheet =
        new Sheet(
            out,
            picture,
            size,
            Picture.headline(route),
            subtitle(route, path, picture),
            legend(route));
  }

  static void draw(Result route, List<Square> path, Sheet.Size size, TextBuffer out)
      throws IOException {
    new RouteDiagram(route, path, size, out).draw();
  }

  private static String subtitle(Result route, List<Square> path, Picture picture) {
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
        + (route.moves() > 0 && path.isEmpty() ? "; too long to draw" : "");
  }

  private static List<Sheet.Key> legend(Result route) {

    List<Sheet.Key> keys = new ArrayList<>();
    keys.add(new Sheet.Key((sheet, x, y) -> start(sheet, x, y, 9, ""), "start"));
    if (route.moves() > 1) {
      keys.add(new Sheet.Key((sheet, x, y) -> arrow(sheet, x - 10, y, x + 10, y, 0, 9), "move"));
    }
    keys.add(new Sheet.Key((sheet, x, y) -> target(sheet, x, y, 8, ""), "target"));
    if (route.board().hasWalls()) {
      keys.add(
          new Sheet.Key(
              (sheet, x, y) -> Sheet.swatch(wall(sheet), "").sample().draw(sheet, x, y), "wall"));
    }
    if (route.mover().avoidsAny()) {
      keys.add(new Sheet.Key((sheet, x, y) -> sheet.cross(x, y, 40), "attacked"));
    }
    return keys;
  }

  /** Under a thin line, dark walls would hide the route. */
  private static int wall(Sheet sheet) {
    return sheet.isDetailed() ? Palette.WALL : Palette.THIN_WALL;
  }

  private void draw() throws IOException {
    sheet.paint(y -> x -> colour(x, y));
    sheet.frame();
    if (sheet.isDetailed()) {
      drawObstacles();
      drawSteps();
    } else {
      drawLine();
    }
    double radius = sheet.isDetailed() ? radius() : 5;
    boolean numbered = sheet.isDetailed() && !path.isEmpty();
    start(sheet, sheet.x(route.from().x()), sheet.y(route.from().y()), radius, numbered ? "0" : "");
    target(
        sheet,
        sheet.x(route.to().x()),
        sheet.y(route.to().y()),
        radius,
        numbered ? "" + route.moves() : "");
    for (Square end : List.of(route.from(), route.to())) {
      Character letter = picture.men().get(end);
      if (letter != null && sheet.isDetailed()) {
        double aside = 0.3 * sheet.square;
        sheet.man(sheet.x(end.x()) - aside, sheet.y(end.y()) - aside, 0.48 * sheet.square, letter);
      }
    }
    sheet.finish();
  }

  private int colour(int x, int y) {
    if (picture.isWall(x, y)
        || (!sheet.isDetailed() && picture.men().containsKey(new Square(x, y)))) {
      return wall(sheet);
    }
    return sheet.square >= 6 && (x + y) % 2 == 0 ? Palette.DARK_SQUARE : Palette.PAPER;
  }

  private void drawObstacles() {
    Box region = picture.region();
    for (int y = region.minY(); y <= region.maxY(); y++) {
      for (int x = region.minX(); x <= region.maxX(); x++) {
        Square square = new Square(x, y);
        Character letter = picture.men().get(square);
        if (letter != null && !square.equals(route.from()) && !square.equals(route.to())) {
          sheet.man(sheet.x(x), sheet.y(y), 0.85 * sheet.square, letter);
        } else if (picture.isAttacked(x, y)) {
          sheet.cross(sheet.x(x), sheet.y(y), sheet.square);
        }
      }
    }
  }

  private void drawSteps() {
    for (int i = 1; i < path.size(); i++) {
      Square from = path.get(i - 1);
      Square to = path.get(i);
      arrow(
          sheet,
          sheet.x(from.x()),
          sheet.y(from.y()),
          sheet.x(to.x()),
          sheet.y(to.y()),
          1.1 * radius(),
          0.24 * sheet.square);
    }
    for (int i = 1; i < path.size() - 1; i++) {
      marker(
          sheet,
          sheet.x(path.get(i).x()),
          sheet.y(path.get(i).y()),
          radius(),
          Palette.PAPER,
          Palette.ROUTE,
          "" + i);
    }
  }

  private double radius() {
    return sheet.square * (sheet.square < 30 ? 0.36 : 0.27);
  }

  private void drawLine() {
    int count = Math.min(path.size(), MOST_POINTS);
    double[] points = new double[2 * count];
    for (int i = 0; i < count; i++) {
      Square square = path.get((int) ((long) i * (path.size() - 1) / Math.max(1, count - 1)));
      points[2 * i] = sheet.x(square.x());
      points[2 * i + 1] = sheet.y(square.y());
    }
    sheet.svg.line(Palette.PAPER, 4.5, points);
    sheet.svg.line(Palette.ROUTE, 2.5, points);
  }

  private static void start(Sheet sheet, double x, double y, double radius, String label) {
    marker(sheet, x, y, radius, Palette.PAPER, Palette.INK, label);
  }

  private static void target(Sheet sheet, double x, double y, double radius, String label) {
    sheet.svg.circle(x, y, 1.28 * radius, Palette.PAPER, Palette.ROUTE);
    marker(sheet, x, y, 0.9 * radius, Palette.ROUTE, Palette.ROUTE, label);
  }

  private static void marker(
      Sheet sheet, double x, double y, double radius, int fill, int stroke, String label) {
    sheet.svg.circle(x, y, radius, fill, stroke);
    if (!label.isEmpty()) {
      double font = radius * (label.length() > 2 ? 0.95 : 1.25);
      sheet.svg.text(
          x, y, font, "middle", fill == Palette.PAPER ? Palette.INK : Palette.PAPER, label);
    }
  }

  /** An arrow that stops short of both points by a gap. */
  private static void arrow(
      Sheet sheet, double x1, double y1, double x2, double y2, double gap, double head) {
    double length = Math.hypot(x2 - x1, y2 - y1);
    double alongX = (x2 - x1) / length;
    double alongY = (y2 - y1) / length;
    double baseX = x2 - (gap + head) * alongX;
    double baseY = y2 - (gap + head) * alongY;
    double wing = 0.42 * head;
    sheet.svg.line(
        Palette.ROUTE,
        head / 4.5,
        x1 + gap * alongX,
        y1 + gap * alongY,
        baseX + alongX,
        baseY + alongY);
    sheet.svg.polygon(
        Palette.ROUTE,
        x2 - gap * alongX,
        y2 - gap * alongY,
        baseX - wing * alongY,
        baseY + wing * alongX,
        baseX + wing * alongY,
        baseY - wing * alongX);
  }
}
