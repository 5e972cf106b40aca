package chesspath.adapters.file.picture;

/** Colours that differ in lightness, and so stay apart in grey and to the colour-blind. */
final class Palette {
  static final int INK = 0x1B1B1B;
  static final int PAPER = 0xFFFFFF;
  static final int LIGHT_SQUARE = 0xF5E6C8;
  static final int DARK_SQUARE = 0xCBA57D;
  static final int BLACK_PIECE = 0x2E2E2E;
  static final int STAR = 0xFFD83D;
  static final int GOAL = 0x14602B;
  static final int WALL = 0x262626;
  static final int THIN_WALL = 0xA8A8A8;
  static final int ROUTE = 0x0B5CAD;
  static final int ATTACK = 0x9E2A0B;

  private Palette() {}

  static String css(int colour) {
    return "#" + Integer.toHexString(colour | 1 << 24).substring(1);
  }
}
