package chesspath.adapters.file.picture;

import java.util.List;

/** The pieces and the star, as outlines in a box of 100 by 100, so that they need no font. */
final class Figures {
  /** Stands for a piece that a FEN has no letter for; in lower case for Black. */
  static final char OTHER = 'X';

  /**
   * One drawing.
   *
   * @param parts filled shapes, each drawn over the one before
   * @param lines strokes on top, which stand out from the fill
   */
  private record Figure(List<String> parts, String lines) {}

  private static final String BASE = "M23 89h54v-5q0-7-7-7H30q-7 0-7 7z";
  private static final String BANDS = "M33 63Q50 57 67 63M32 70Q50 65 68 70";
  private static final String STAR =
      "M50 13L60.5 38.5 88 40.6 67 58.5 73.5 85.4 50 71 26.5 85.4 33 58.5 12 40.6 39.5 38.5z";

  private Figures() {}

  private static Figure figure(char letter) {
    return switch (Character.toUpperCase(letter)) {
      case 'K' ->
          new Figure(
              List.of(
                  "M47 6h6v6h6v6h-6v10h-6V18h-6v-6h6z",
                  "M50 26C37 26 40 44 50 56C60 44 63 26 50 26z",
                  "M30 77L31 63C10 50 15 33 29 34C40 35 47 45 50 56C53 45 60 35 71 34C85 33 90 50 69 63L70 77z",
                  BASE),
              BANDS);
      case 'Q' ->
          new Figure(
              List.of(
                  "M30 77L32 63L18 31L34 50L33 22L44 48L50 17L56 48L67 22L66 50L82 31L68 63L70 77z",
                  ball(18, 28) + ball(33, 19) + ball(50, 14) + ball(67, 19) + ball(82, 28),
                  BASE),
              BANDS);
      case 'R' ->
          new Figure(
              List.of("M27 17h11v8h6v-8h12v8h6v-8h11v18l-8 7v26l6 9H29l6-9V42l-8-7z", BASE),
              "M31 35h38M37 42h26M37 68h26");
      case 'B' ->
          new Figure(
              List.of(
                  "M40 64h20l8 13H32z",
                  "M50 18C29 32 28 48 39 58h22C72 48 71 32 50 18z",
                  "M35 58h30v7H35z",
                  ball(50, 13),
                  BASE),
              "M50 33v16M43 41h14");
      case 'N' ->
          new Figure(
              List.of(
                  "M31 77C31 62 46 58 48 45C44 50 38 50 33 55C30 59 28 61 25 59C20 59 15 55 17 49C21 42 26 34 30 27"
                      + "Q32 22 36 21V11L44 18L49 10L52 19C70 22 77 45 74 77z",
                  BASE),
              "M36 31l-2 3M23 51v1M56 27C65 34 68 52 67 70");
      case 'P' ->
          new Figure(
              List.of(
                  "M43 50Q42 68 30 77H70Q58 68 57 50z",
                  "M35 52Q35 43 44 41H56Q65 43 65 52z",
                  "M50 19a12 12 0 1 0 .1 0z",
                  BASE),
              "");
      default ->
          new Figure(
              List.of("M50 12L70 36L58 54L68 77H32L42 54L30 36z", BASE), "M44 54h12M35 36h30");
    };
  }

  private static String ball(int x, int y) {
    return "M" + x + " " + (y - 5) + "a5 5 0 1 0 .1 0z";
  }

  /** Draws a piece from its FEN letter, around a point. */
  static void man(Svg svg, double x, double y, double side, char letter) {
    boolean white = Character.isUpperCase(letter);
    Figure figure = figure(letter);
    svg.openFigure(x, y, side, white ? Palette.PAPER : Palette.BLACK_PIECE, "piece-" + letter);
    figure.parts.forEach(svg::shape);
    svg.strokes(white ? Palette.INK : Palette.PAPER, figure.lines + (white ? "" : "M32 77h36"));
    svg.closeFigure();
  }

  static void star(Svg svg, double x, double y, double side) {
    svg.openFigure(x, y, side, Palette.STAR, "star");
    svg.shape(STAR);
    svg.closeFigure();
  }
}
