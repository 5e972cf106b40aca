package chesspath.domain.notation;

import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.Position;
import chesspath.domain.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a FEN of any size: the placement alone, or with the fields that chess tools write after it.
 */
public final class Fen {
  private static final Pattern TAG = Pattern.compile("\\[FEN\\s+\"(.*)\"\\s*]");
  private static final Pattern POCKET = Pattern.compile("\\[[A-Za-z~-]*]$");
  private static final Pattern CHECK_COUNTERS = Pattern.compile("\\+?\\d+\\+\\d+");
  private static final Pattern EPD_OPCODE = Pattern.compile("[A-Za-z]\\w*;?");
  private static final int FIELDS_BEFORE_OPCODES = 4;

  private record Field(String pattern, String meaning) {}

  private static final List<Field> LATER_FIELDS =
      List.of(
          new Field("[wbWB]", "the side to move, w or b"),
          new Field("-|[A-Za-z]+", "castling rights or -"),
          new Field("-|[a-zA-Z]+\\d+", "an en passant square or -"),
          new Field("\\d+", "a half-move count"),
          new Field("\\d+", "a move number"));

  private final List<Chessman> men = new ArrayList<>();
  private final List<Square> walls = new ArrayList<>();

  private Fen() {}

  /**
   * Reads a FEN, in which {@code *} is a wall. Pieces in hand and the marks of promoted ones are
   * passed over.
   *
   * @throws NotationException if it is malformed
   */
  public static Board parse(String text) {
    Matcher tag = TAG.matcher(Blanks.strip(text));
    String fen = tag.matches() ? tag.group(1) : text;
    List<String> fields = fields(Blanks.words(fen.replace('_', ' ').replace("%20", " ")));
    Matcher pocket = POCKET.matcher(fields.get(0));
    boolean hasPocket = pocket.find();
    String[] ranks = pocket.replaceFirst("").replace("~", "").split("/", -1);
    boolean blackToMove = fields.size() > 1 && fields.get(1).equalsIgnoreCase("b");
    return new Fen().board(hasPocket ? ranks : withoutNinthRankPocket(ranks), blackToMove);
  }

  /** The placement of a board's pieces and walls, in time proportional to its area. */
  public static String placement(Board board) {
    Map<Square, Character> signs = new HashMap<>();
    board
        .position()
        .ifPresent(
            position -> position.men().forEach(man -> signs.put(man.square(), man.letter())));
    board.walls().forEach(wall -> signs.put(wall, '*'));
    StringBuilder ranks = new StringBuilder();
    for (int y = board.height() - 1; y >= 0; y--) {
      for (int x = 0; x < board.width(); x++) {
        ranks.append(signs.getOrDefault(new Square(x, y), '.'));
      }
      ranks.append(y > 0 ? "/" : "");
    }
    return Pattern.compile("\\.+").matcher(ranks).replaceAll(run -> "" + run.group().length());
  }

  /** Whether a line of a PGN file is the tag that holds its position. */
  public static boolean isTag(String line) {
    return TAG.matcher(Blanks.strip(line)).matches();
  }

  /** The standard fields, checked, without check counters and EPD's operations. */
  private static List<String> fields(List<String> words) {
    List<String> fields = new ArrayList<>();
    for (String word : words) {
      boolean late = fields.size() >= FIELDS_BEFORE_OPCODES;
      if (late && EPD_OPCODE.matcher(word).matches()) {
        break;
      }
      if (!(late && CHECK_COUNTERS.matcher(word).matches())) {
        fields.add(late && word.endsWith(";") ? word.substring(0, word.length() - 1) : word);
      }
    }
    if (fields.isEmpty() || fields.size() > 1 + LATER_FIELDS.size()) {
      throw bad("expected one position of 1 to 6 fields, but found " + fields.size() + " fields");
    }
    for (int i = 1; i < fields.size(); i++) {
      Field field = LATER_FIELDS.get(i - 1);
      if (!fields.get(i).matches(field.pattern)) {
        throw bad(
            "field "
                + (i + 1)
                + " is "
                + Messages.quote(fields.get(i))
                + "; expected "
                + field.meaning);
      }
    }
    return fields;
  }

  /** Some crazyhouse tools write the pieces in hand as a ninth rank below a chessboard. */
  private static String[] withoutNinthRankPocket(String[] ranks) {
    if (ranks.length != 9
        || !ranks[8].matches("[QRBNPqrbnp]*")
        || new Fen().rank(ranks[0], 8) != 8) {
      return ranks;
    }
    if (ranks[8].isEmpty()) {
      return Arrays.copyOf(ranks, 8);
    }
    throw bad(
        Messages.quote(ranks[8])
            + " is ambiguous: it may be a ninth rank or a crazyhouse pocket; write a pocket in"
            + " brackets in place of its slash, or put [] after a ninth rank");
  }

  private Board board(String[] ranks, boolean blackToMove) {
    if (ranks.length > Board.MAX_WALLED_SIDE) {
      throw bad(pastLimit("ranks"));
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
        throw bad(place(text, y) + " is " + pastLimit("files"));
      }
    }
    if (text.isEmpty()) {
      throw bad("rank " + (y + 1) + " is empty; write the number of its squares");
    }
    return x + run;
  }

  private static String pastLimit(String what) {
    return "past the limit of " + Messages.number(Board.MAX_WALLED_SIDE) + " " + what;
  }

  private static String place(String text, int y) {
    return "rank " + (y + 1) + " (" + Messages.quote(text) + ")";
  }

  private static NotationException bad(String reason) {
    return new NotationException("bad FEN: " + reason);
  }
}
