package chesspath.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a FEN of any size: the placement alone, or with the fields after it. */
final class Fen {
  private static final List<Pattern> LATER_FIELDS =
      Stream.of("[wbWB]", "-|[A-Za-z]+", "-|[a-zA-Z]+\\d+", "\\d+", "\\d+")
          .map(Pattern::compile)
          .toList();
  private static final List<String> EXPECTED =
      List.of(
          "the side to move, w or b",
          "castling rights or -",
          "an en passant square or -",
          "a half-move count",
          "a move number");

  private final List<Chessman> men = new ArrayList<>();
  private final List<Square> walls = new ArrayList<>();

  private Fen() {}

  static Board parse(String text) {
    List<String> fields = Blanks.words(text);
    if (fields.isEmpty() || fields.size() > 1 + LATER_FIELDS.size()) {
      throw bad("expected one position of 1 to 6 fields, but found " + fields.size() + " fields");
    }
    for (int i = 1; i < fields.size(); i++) {
      if (!LATER_FIELDS.get(i - 1).matcher(fields.get(i)).matches()) {
        throw bad(
            "field "
                + (i + 1)
                + " is "
                + Messages.quote(fields.get(i))
                + "; expected "
                + EXPECTED.get(i - 1));
      }
    }
    boolean blackToMove = fields.size() > 1 && fields.get(1).equalsIgnoreCase("b");
    return new Fen().placement(fields.get(0).split("/", -1), blackToMove);
  }

  private Board placement(String[] ranks, boolean blackToMove) {
    if (ranks.length > Board.MAX_WALLED_SIDE) {
      throw bad(Board.pastWalledLimit("ranks"));
    }
    int top = ranks.length - 1;
    int width = rank(ranks[0], top);
    for (int y = top - 1; y >= 0; y--) {
      int files = rank(ranks[top - y], y);
      if (files != width) {
        throw bad(
            place(ranks[top - y], y)
                + " has "
                + Messages.count(files, "square")
                + ", but rank "
                + ranks.length
                + " has "
                + width);
      }
    }
    return Board.of(width, ranks.length).with(new Position(men, blackToMove)).withBlocked(walls);
  }

  private int rank(String text, int y) {
    int x = 0;
    int run = 0;
    for (int at = 0; at < text.length(); at++) {
      char letter = text.charAt(at);
      if (letter >= '0' && letter <= '9' && (run > 0 || letter != '0')) {
        run = run * 10 + (letter - '0');
      } else {
        Square square = new Square(x + run, y);
        if (letter == '*') {
          walls.add(square);
        } else if (Chessman.LETTERS.indexOf(letter) >= 0) {
          men.add(new Chessman(square, letter));
        } else {
          throw bad(
              place(text, y)
                  + " has "
                  + Messages.quote(String.valueOf(letter))
                  + " at character "
                  + (at + 1)
                  + "; expected one of KQRBNP in either case, a number from 1, or * for a wall");
        }
        x += run + 1;
        run = 0;
      }
      if (x + run > Board.MAX_WALLED_SIDE) {
        throw bad(place(text, y) + " is " + Board.pastWalledLimit("files"));
      }
    }
    if (text.isEmpty()) {
      throw bad("rank " + (y + 1) + " is empty; write the number of its squares");
    }
    return x + run;
  }

  private static String place(String text, int y) {
    return "rank " + (y + 1) + " (" + Messages.quote(text) + ")";
  }

  private static NotationException bad(String reason) {
    return new NotationException("bad FEN: " + reason);
  }
}
