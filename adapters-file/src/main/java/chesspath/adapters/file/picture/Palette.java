package chesspath.adapters.file.picture;

/** Colours that differ in lightness, and so stay apart in grey and to the colour-blind. */
final class Palette {
  static final int INK = 0x1B1B1B;
  static final int PAPER = 0xFFFFFF;
  static final int DARK_SQUARE = 0xE6E2D8;
  static final int WALL = 0x262626;
  static final int THIN_WALL = 0xA8A8A8;
  static final int ROUTE = 0x0B5CAD;
  static final int ATTACK = 0xB8480B;

  private Palette() {}

  static String css(int colour) {
    return "#" + Integer.toHexString(colour | 1 << 24).substring(1);
  }
}
