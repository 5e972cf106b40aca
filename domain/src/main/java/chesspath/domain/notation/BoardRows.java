package chesspath.domain.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Builds a board from rows of text, the highest rank first, at one bit a square. */
public final class BoardRows {
  private static final byte OPEN = 0;
  private static final byte WALL = 1;
  private static final byte OTHER = 2;

  private final byte[] kinds = new byte[256];
  private final String expected;
  private long[] walls = new long[2];
  private int squares;
  private int width;
  private int height;
  private boolean hasBlanks;

  private BoardRows(String open, String walls, String expected) {
    Arrays.fill(kinds, OTHER);
    for (byte wall : walls.getBytes(UTF_8)) {
      kinds[wall] = WALL;
    }
    for (byte floor : open.getBytes(UTF_8)) {
      kinds[floor] = OPEN;
    }
    this.expected = expected;
  }

  /** Rows of {@code .} for open squares and one of {@code # X * @} for walls. */
  public static BoardRows plain() {
    return new BoardRows(".", "#Xx*@", ". for an open square, or one of # X * @ for a wall");
  }

  /** Moving AI terrain: {@code .}, {@code G} and {@code S} are open, and all else is wall. */
  public static BoardRows movingAi() {
    StringBuilder visible = new StringBuilder();
    for (char terrain = '!'; terrain <= '~'; terrain++) {
      visible.append(terrain);
    }
    return new BoardRows(".GS", visible.toString(), "terrain such as . G S @ O T W");
  }

  /** See {@link Board#ofRows}. */
  public static Board parse(List<String> rows) {
    BoardRows board = plain();
    for (int i = 0; i < rows.size(); i++) {
      byte[] row = rows.get(i).getBytes(UTF_8);
      try {
        board.add(row, 0, row.length);
      } catch (NotationException bad) {
        throw new NotationException("bad board, row " + (i + 1) + ": " + bad.reason());
      }
    }
    return board.build();
  }

  /**
   * Adds the next row down, given as UTF-8. Blanks may stand around it, and between all its
   * squares.
   *
   * @throws NotationException if the row has a strange character or another width than the first
   */
  public void add(byte[] text, int start, int end) {
    int words = (squares + end - start) / 64 + 1;
    walls = words <= walls.length ? walls : Arrays.copyOf(walls, 2 * words);
    int first = squares;
    int gaps = 0;
    for (int at = start; at < end; ) {
      // Up to the end of a word at a time, which keeps the loop over squares free of branches.
      int length = gaps > 0 ? 1 : Math.min(64 - squares % 64, end - at);
      int read = readSigns(text, at, length);
      at += read;
      if (read < length) {
        at = skipBlanks(text, at, end, squares - first);
        gaps += squares > first && at < end ? 1 : 0;
      }
    }
    if (gaps > 0 && gaps != squares - first - 1) {
      throw new NotationException("the row has blanks between only some of its squares");
    }
    endRow(squares - first);
  }

  /** Adds squares up to the first other character, and returns how many. */
  private int readSigns(byte[] text, int start, int length) {
    long bits = 0;
    int seen = 0;
    for (int i = length - 1; i >= 0; i--) {
      int kind = kinds[text[start + i] & 0xFF];
      bits = bits << 1 | (kind & WALL);
      seen |= kind;
    }
    int read = length;
    if ((seen & OTHER) != 0) {
      for (read = 0; kinds[text[start + read] & 0xFF] != OTHER; ) {
        read++;
      }
      bits &= (1L << read) - 1;
    }
    walls[squares / 64] |= bits << squares;
    squares += read;
    return read;
  }

  private int skipBlanks(byte[] text, int at, int end, int x) {
    int next = Blanks.skip(text, at, end);
    if (next == at) {
      String found = new String(text, at, Math.min(4, end - at), UTF_8);
      throw new NotationException(
          "column "
              + (x + 1)
              + " has "
              + Messages.quote(Character.toString(found.codePointAt(0)))
              + "; expected "
              + expected);
    }
    hasBlanks = true;
    return next;
  }

  private void endRow(int length) {
    Board.checkDrawable(length, height + 1L);
    if (length == 0 || (height > 0 && length != width)) {
      throw new NotationException(
          "the row has "
              + Messages.count(length, "square")
              + (height == 0 ? "" : ", but the first has " + width));
    }
    width = length;
    height++;
  }

  /** The board, or a {@link NotationException} if the rows make none. */
  public Board build() {
    if (height == 0) {
      throw new NotationException("the board has no rows");
    }
    BitSet bits = BitSet.valueOf(walls);
    if (hasBlanks && bits.cardinality() == squares) {
      throw new NotationException("the board has walls and blanks, but no open square");
    }
    return Board.ofWalls(width, height, bits);
  }
}
