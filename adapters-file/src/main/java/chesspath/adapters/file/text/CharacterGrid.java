package chesspath.adapters.file.text;

import chesspath.adapters.file.picture.Picture;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Box;
import chesspath.domain.Square;
import java.util.function.IntFunction;

/** Draws a region as text, with its coordinates, in colour or plain. */
final class CharacterGrid {
  static final int LIGHT = 0xEEEEEE;
  static final int DARK = 0xC6C6C6;
  static final int WALL = 0x303030;

  /** A square's text, and its colour as 0xRRGGBB. */
  record Cell(String text, int colour, boolean lightText) {}

  /** The cells of one rank, by file. */
  interface Ranks {
    IntFunction<Cell> of(int y);
  }

  private CharacterGrid() {}

  /** What is on a square that has no number. */
  static Cell background(Picture picture, int x, int y) {
    Character man = picture.men().get(new Square(x, y));
    int colour = (x + y) % 2 == 0 ? DARK : LIGHT;
    if (picture.isWall(x, y)) {
      return new Cell("#", WALL, true);
    }
    if (man != null) {
      return new Cell(man.toString(), colour, false);
    }
    return picture.isAttacked(x, y) ? new Cell("x", 0xFFAF87, false) : new Cell(".", colour, false);
  }

  static void draw(Picture picture, int longestText, boolean colour, Ranks ranks, TextBuffer out) {
    Box region = picture.region();
    int width = Math.max(2, longestText) + 1;
    int margin =
        Math.max(
            picture.rankLabel(region.minY()).length(), picture.rankLabel(region.maxY()).length());
    for (int y = region.maxY(); y >= region.minY(); y--) {
      out.add(padded(picture.rankLabel(y), margin)).add(colour ? " " : "");
      IntFunction<Cell> rank = ranks.of(y);
      for (int x = region.minX(); x <= region.maxX(); x++) {
        Cell cell = rank.apply(x);
        out.add(
            colour ? ansi(cell) + padded(cell.text, width - 1) + " " : padded(cell.text, width));
      }
      out.add(colour ? "\u001B[0m\n" : "\n");
    }
    // A label that is wider than a square takes room from the ones before it.
    StringBuilder labels = new StringBuilder();
    for (int x = region.minX(); x <= region.maxX(); x++) {
      int room = margin + (x - region.minX() + 1) * width - labels.length();
      if (picture.fileLabel(x).length() < room) {
        labels.append(padded(picture.fileLabel(x), room));
      }
    }
    out.add(labels.toString()).add('\n');
  }

  /** Uses the 256-colour palette, which nearly every terminal has. */
  private static String ansi(Cell cell) {
    int red = cell.colour >> 16;
    int green = cell.colour >> 8 & 0xFF;
    int blue = cell.colour & 0xFF;
    int code =
        red == green && green == blue
            ? 232 + (red - 8) / 10
            : 16 + 36 * level(red) + 6 * level(green) + level(blue);
    return "\u001B[" + (cell.lightText ? "38;5;231" : "38;5;16") + ";48;5;" + code + "m";
  }

  /** The nearest of the palette's levels 0, 95, 135, 175, 215 and 255. */
  private static int level(int channel) {
    return channel < 48 ? 0 : Math.max(1, (channel - 35) / 40);
  }

  private static String padded(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }
}
