package chesspath.adapters.file.picture;

import chesspath.domain.Square;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A path as arrows and numbers; where squares are too small for those, as a line. */
record Steps(Sheet sheet, List<Square> path) {
  private static final int MOST_POINTS = 4000;

  /** Top right, top left and bottom right. The fourth corner is for the letter of a via square. */
  private static final double[][] CORNERS = {{0.33, -0.33}, {-0.33, -0.33}, {0.33, 0.33}};

  void drawMoves() {
    if (!sheet.isDetailed()) {
      drawLine();
      return;
    }
    List<Lanes.Shift> shifts = Lanes.of(path);
    for (int i = 1; i < path.size(); i++) {
      Square from = path.get(i - 1);
      Square to = path.get(i);
      double right = shifts.get(i - 1).x() * sheet.square;
      double up = shifts.get(i - 1).y() * sheet.square;
      arrow(
          sheet,
          sheet.x(from.x()) + right,
          sheet.y(from.y()) - up,
          sheet.x(to.x()) + right,
          sheet.y(to.y()) - up,
          0.3 * sheet.square,
          0.3 * sheet.square);
    }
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

  /** A number goes in the middle of its square if that is free, else in a corner. */
  void drawNumbers(Set<Square> filled) {
    Map<Square, Integer> used = new HashMap<>();
    for (int step = 1; sheet.isDetailed() && step < path.size(); step++) {
      Square square = path.get(step);
      int corner = used.merge(square, 1, Integer::sum) - (filled.contains(square) ? 1 : 2);
      double x = sheet.x(square.x());
      double y = sheet.y(square.y());
      if (corner < 0) {
        badge(
            sheet,
            x,
            y,
            (sheet.square < 30 ? 0.36 : 0.25) * sheet.square,
            Palette.ROUTE,
            "" + step);
      } else if (corner < CORNERS.length) {
        badge(
            sheet,
            x + CORNERS[corner][0] * sheet.square,
            y + CORNERS[corner][1] * sheet.square,
            0.19 * sheet.square,
            Palette.ROUTE,
            "" + step);
      }
    }
  }

  static void badge(Sheet sheet, double x, double y, double radius, int colour, String label) {
    sheet.svg.circle(x, y, radius, Palette.PAPER, colour);
    sheet.svg.text(
        x,
        y,
        radius * (label.length() > 2 ? 0.95 : label.length() > 1 ? 1.25 : 1.5),
        "middle",
        Palette.INK,
        label);
  }

  /** An arrow that stops short of both points by a gap. */
  static void arrow(
      Sheet sheet, double x1, double y1, double x2, double y2, double gap, double head) {
    double length = Math.hypot(x2 - x1, y2 - y1);
    double alongX = (x2 - x1) / length;
    double alongY = (y2 - y1) / length;
    double baseX = x2 - (gap + head) * alongX;
    double baseY = y2 - (gap + head) * alongY;
    double wing = 0.45 * head;
    sheet.svg.line(
        Palette.ROUTE,
        head / 3.5,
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
