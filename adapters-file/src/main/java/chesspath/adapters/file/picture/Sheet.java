package chesspath.adapters.file.picture;

import chesspath.application.port.TextBuffer;
import chesspath.domain.Box;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/** One diagram: a heading, a framed region with coordinates, and a legend below. */
final class Sheet {
  /** How much room a diagram takes. A small one has no heading or legend. */
  enum Size {
    PAGE(720, 52, 13, 1024),
    EXERCISE(400, 50, 15, 512),
    THUMBNAIL(256, 32, 10, 256);

    private final int side;
    private final int square;
    private final int font;
    private final int pixels;

    Size(int side, int square, int font, int pixels) {
      this.side = side;
      this.square = square;
      this.font = font;
      this.pixels = pixels;
    }
  }

  /** Draws a legend's sample around a point. */
  interface Sample {
    void draw(Sheet sheet, double x, double y);
  }

  record Key(Sample sample, String meaning) {}

  /** The colours of one rank, by file. */
  interface RankColours {
    IntUnaryOperator of(int y);
  }

  static final double SAMPLE = 20;

  private static final double KEY_WIDTH = 136;
  private static final double KEY_HEIGHT = 26;
  private static final double THINNEST = 24;

  final Svg svg;

  /** The side of a square, which is far below a pixel on a huge board. */
  final double square;

  private final Picture picture;
  private final Box region;
  private final Size size;
  private final List<Key> legend;
  private final double left;
  private final double top;
  private final double width;
  private final double height;
  private final int keysPerRow;
  private final double outerWidth;
  private final double outerHeight;

  Sheet(TextBuffer out, Picture picture, Size size, String title, String subtitle, List<Key> keys) {
    this.picture = picture;
    this.size = size;
    region = picture.region();
    boolean page = size == Size.PAGE;
    legend = page ? keys : List.of();
    square = Math.min(size.square, (double) size.side / Math.max(region.width(), region.height()));
    width = Math.max(square * region.width(), square < 1 ? THINNEST : 0);
    height = Math.max(square * region.height(), square < 1 ? THINNEST : 0);
    int label =
        Math.max(
            picture.rankLabel(region.minY()).length(), picture.rankLabel(region.maxY()).length());
    left = size.font * (0.6 * label + (page ? 2 : 0.8));
    top = page ? 66 : 4;
    double words =
        page
            ? Math.max(2 * KEY_WIDTH, Math.max(10.5 * title.length(), 6.8 * subtitle.length()))
            : 0;
    double inner = Math.max(width, words);
    keysPerRow = (int) Math.max(1, inner / KEY_WIDTH);
    double below =
        (page ? 3.4 : 1.8) * size.font
            + KEY_HEIGHT * Math.ceil((double) legend.size() / keysPerRow);
    outerWidth = left + inner + Math.max(2 * size.font, 0.3 * size.font * longestFileLabel());
    outerHeight = top + height + below;
    svg = new Svg(out, outerWidth, outerHeight, title);
    if (page) {
      svg.text(left, 24, 19, "start", Palette.INK, title);
      svg.text(left, 47, 13, "start", Palette.INK, subtitle);
    }
  }

  Box region() {
    return region;
  }

  /** Where the squares lie in the drawing, as the value of the CSS property. */
  String inset() {
    return String.format(
        Locale.ROOT,
        "%.2f%% %.2f%% %.2f%% %.2f%%",
        100 * top / outerHeight,
        100 - 100 * (left + width) / outerWidth,
        100 - 100 * (top + height) / outerHeight,
        100 * left / outerWidth);
  }

  /** Whether squares are large enough to hold a number or a piece. */
  boolean isDetailed() {
    return square >= 1.35 * size.font;
  }

  double x(int file) {
    return left + (file - (double) region.minX() + 0.5) * width / region.width();
  }

  double y(int rank) {
    return top + (region.maxY() - (double) rank + 0.5) * height / region.height();
  }

  /**
   * Colours the squares: as shapes if they are large, else as pixels that may each stand for many.
   */
  void paint(RankColours colours) throws IOException {
    int columns = (int) Math.min(region.width(), size.pixels);
    int rows = (int) Math.min(region.height(), size.pixels);
    int[] pixels = new int[columns * rows];
    for (int row = 0; row < rows; row++) {
      int y = (int) (region.maxY() - row * region.height() / rows);
      IntUnaryOperator rank = colours.of(y);
      for (int column = 0; column < columns; column++) {
        int x = (int) (region.minX() + column * region.width() / columns);
        int colour = rank.applyAsInt(x);
        pixels[row * columns + column] = colour;
        if (isDetailed() && colour != Palette.PAPER) {
          svg.rectangle(x(x) - square / 2, y(y) - square / 2, square, square, colour);
        }
      }
    }
    if (!isDetailed()) {
      svg.pixels(left, top, width, height, columns, pixels);
    }
  }

  void cross(double x, double y, double side) {
    double arm = side / 7;
    svg.line(Palette.ATTACK, side / 20, x - arm, y - arm, x + arm, y + arm);
    svg.line(Palette.ATTACK, side / 20, x - arm, y + arm, x + arm, y - arm);
  }

  static Key swatch(int colour, String meaning) {
    return new Key(
        (sheet, x, y) -> {
          sheet.svg.rectangle(x - SAMPLE / 2, y - SAMPLE / 2, SAMPLE, SAMPLE, colour);
          sheet.svg.frame(x - SAMPLE / 2, y - SAMPLE / 2, SAMPLE, SAMPLE);
        },
        meaning);
  }

  /** Draws the frame and the coordinates. */
  void frame() {
    svg.frame(left, top, width, height);
    long fileStep =
        step(0.6 * size.font * longestFileLabel() + 0.6 * size.font, width / region.width());
    for (long x = firstMultiple(region.minX(), fileStep); x <= region.maxX(); x += fileStep) {
      svg.text(
          x((int) x),
          top + height + size.font,
          size.font,
          "middle",
          Palette.INK,
          picture.fileLabel((int) x));
    }
    long rankStep = step(1.3 * size.font, height / region.height());
    for (long y = firstMultiple(region.minY(), rankStep); y <= region.maxY(); y += rankStep) {
      svg.text(
          left - size.font / 2.0,
          y((int) y),
          size.font,
          "end",
          Palette.INK,
          picture.rankLabel((int) y));
    }
  }

  private int longestFileLabel() {
    return Math.max(
        picture.fileLabel(region.minX()).length(), picture.fileLabel(region.maxX()).length());
  }

  /** The least of 1, 2, 5, 10, 20 and so on at which labels keep apart, and then thin out. */
  private static long step(double room, double square) {
    long step = 1;
    for (int i = 0; step * square < room * (step > 2 ? 2 : 1); i++) {
      step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    return step;
  }

  private static long firstMultiple(long least, long step) {
    return -Math.floorDiv(-least, step) * step;
  }

  /** Draws the legend, and ends the drawing. */
  void finish() {
    for (int i = 0; i < legend.size(); i++) {
      int row = i / keysPerRow;
      double x = left + SAMPLE / 2 + i % keysPerRow * KEY_WIDTH;
      double y = top + height + 3.4 * size.font + row * KEY_HEIGHT;
      legend.get(i).sample.draw(this, x, y);
      svg.text(x + SAMPLE, y, size.font, "start", Palette.INK, legend.get(i).meaning);
    }
    svg.close();
  }
}
