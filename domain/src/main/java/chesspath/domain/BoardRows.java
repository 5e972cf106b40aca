package chesspath.domain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** Builds a board from rows of text, the highest rank first, at one bit a square. */
public final class BoardRows {
  private static final byte OPEN = 0;
  private static final byte WALL = 1;
  private static final byte OTHER = 2;

  private final byte[] kinds = new byte[256];
  private final String expected;
  private final List<BitSet> rows = new ArrayList<>();
  private int width;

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

  /** Rows of {@code .} for open squares and {@code #} or {@code X} for walls. */
  public static BoardRows plain() {
    return new BoardRows(".", "#Xx", ". for an open square, or # or X for a wall");
  }

  /** Moving AI terrain: {@code .}, {@code G} and {@code S} are open, and all else is wall. */
  public static BoardRows movingAi() {
    StringBuilder visible = new StringBuilder();
    for (char terrain = '!'; terrain <= '~'; terrain++) {
      visible.append(terrain);
    }
    return new BoardRows(".GS", visible.toString(), "terrain such as . G S @ O T W");
  }

  /**
   * Adds the next row down, given as UTF-8. Blanks are passed over.
   *
   * @throws NotationException if the row has a strange character or another width than the first
   */
  public void add(byte[] text, int start, int end) {
    long[] words = new long[(end - start + 63) / 64];
    int x = 0;
    for (int at = start; at < end; ) {
      // Up to the end of a word at a time, which keeps the loop over squares free of branches.
      int length = Math.min(64 - x % 64, end - at);
      int read = readWord(text, at, length, words, x);
      at += read;
      x += read;
      if (read < length) {
        at = skipBlanks(text, at, end, x);
      }
    }
    accept(BitSet.valueOf(words), x);
  }

  private int readWord(byte[] text, int start, int length, long[] words, int x) {
    long walls = 0;
    int seen = 0;
    for (int i = length - 1; i >= 0; i--) {
      int kind = kinds[text[start + i] & 0xFF];
      walls = walls << 1 | (kind & WALL);
      seen |= kind;
    }
    int read = length;
    if ((seen & OTHER) != 0) {
      for (read = 0; kinds[text[start + read] & 0xFF] != OTHER; ) {
        read++;
      }
      walls &= (1L << read) - 1;
    }
    words[x / 64] |= walls << x;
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
    return next;
  }

  private void accept(BitSet walls, int squares) {
    if (squares > Board.MAX_WALLED_SIDE || rows.size() == Board.MAX_WALLED_SIDE) {
      throw new NotationException(
          Board.pastWalledLimit(squares > Board.MAX_WALLED_SIDE ? "files" : "ranks"));
    }
    if (squares == 0 || (!rows.isEmpty() && squares != width)) {
      throw new NotationException(
          "the row has "
              + Messages.count(squares, "square")
              + (rows.isEmpty() ? "" : ", but the first has " + width));
    }
    width = squares;
    rows.add(walls);
  }

  /** The board, or a {@link NotationException} if there were no rows. */
  public Board build() {
    if (rows.isEmpty()) {
      throw new NotationException("the board has no rows");
    }
    List<BitSet> fromTheBottom = new ArrayList<>(rows);
    Collections.reverse(fromTheBottom);
    return Board.of(width, rows.size()).with(fromTheBottom);
  }
}
