package chesspath.domain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rectangle or the infinite plane, with walls and, if it came from a FEN, standing pieces. */
public final class Board {
  /** The longest side, and the largest coordinate of a start or target on the infinite board. */
  public static final int MAX_SIDE = 1_000_000_000;

  /** The longest side of a board that is drawn in rows or as a FEN. */
  public static final int MAX_WALLED_SIDE = 16_384;

  /** Boards of up to this many files name their squares like e4. */
  public static final int LETTERED_FILES = 26;

  private static final int ENDLESS = Integer.MAX_VALUE;

  private final int width;
  private final int height;
  private final List<BitSet> drawnWalls;
  private final long[] blocked;
  private final @Nullable Position position;

  private Board(
      int width, int height, List<BitSet> drawnWalls, long[] blocked, @Nullable Position position) {
    this.width = width;
    this.height = height;
    this.drawnWalls = drawnWalls;
    this.blocked = blocked;
    this.position = position;
  }

  /**
   * An open board.
   *
   * @throws NotationException if a side is not from 1 to {@link #MAX_SIDE}
   */
  public static Board of(int width, int height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
      throw new NotationException(
          "each side of a board is from 1 to the limit of " + Messages.number(MAX_SIDE));
    }
    return new Board(width, height, List.of(), new long[0], null);
  }

  /** The open board without edges. */
  public static Board infinite() {
    return new Board(ENDLESS, ENDLESS, List.of(), new long[0], null);
  }

  /**
   * Reads a size such as {@code 8x8}, {@code infinite}, or a FEN.
   *
   * @throws NotationException if the text is none of these
   */
  public static Board parse(String text) {
    return BoardNotation.parse(text);
  }

  /** Reads a size such as {@code 8x8} or {@code infinite}; empty if the text looks like neither. */
  public static Optional<Board> parseSize(String text) {
    return BoardNotation.size(text);
  }

  /**
   * Reads a FEN of any size, in which {@code *} is a wall.
   *
   * @throws NotationException if it is malformed
   */
  public static Board ofFen(String fen) {
    return Fen.parse(fen);
  }

  /**
   * Reads rows of {@code .} and {@code #}, the highest rank first.
   *
   * @throws NotationException if they are uneven or hold something else
   */
  public static Board ofRows(List<String> rows) {
    BoardRows board = BoardRows.plain();
    for (int i = 0; i < rows.size(); i++) {
      byte[] row = rows.get(i).getBytes(UTF_8);
      try {
        board.add(row, 0, row.length);
      } catch (NotationException bad) {
        throw new NotationException("bad board, row " + (i + 1) + ": " + bad.getMessage());
      }
    }
    return board.build();
  }

  /**
   * This board with more walls.
   *
   * @throws NotationException if one of them is not on the board
   */
  public Board withBlocked(Collection<Square> squares) {
    long[] all = Arrays.copyOf(blocked, blocked.length + squares.size());
    int count = blocked.length;
    for (Square square : squares) {
      if (!contains(square.x(), square.y())) {
        throw new NotationException("the blocked square " + notOn(name(square)));
      }
      all[count++] = Packed.of(square);
    }
    Arrays.sort(all);
    return new Board(width, height, drawnWalls, all, position);
  }

  Board with(Position men) {
    return new Board(width, height, drawnWalls, blocked, men);
  }

  Board with(List<BitSet> wallsByRank) {
    return new Board(width, height, wallsByRank, blocked, position);
  }

  static String pastWalledLimit(String what) {
    return "past the limit of "
        + Messages.number(MAX_WALLED_SIDE)
        + " "
        + what
        + " for a board with walls";
  }

  public boolean isInfinite() {
    return width == ENDLESS;
  }

  /** The number of files; {@link Integer#MAX_VALUE} on the infinite board. */
  public int width() {
    return width;
  }

  /** The number of ranks; {@link Integer#MAX_VALUE} on the infinite board. */
  public int height() {
    return height;
  }

  /** Whether a route can start or end here, as far as the edges go. */
  public boolean contains(int x, int y) {
    return isInfinite()
        ? Math.max(Math.abs((long) x), Math.abs((long) y)) <= MAX_SIDE
        : x >= 0 && x < width && y >= 0 && y < height;
  }

  /** The sentence for a square, as somebody wrote it, that this board does not contain. */
  public String notOn(String square) {
    return Messages.quote(square)
        + (isInfinite()
            ? " is past the limit of " + Messages.number(MAX_SIDE) + " for coordinates"
            : " is not on the " + this + " board");
  }

  /** Whether a square of the board is a wall. Standing pieces are in {@link #position()}. */
  public boolean isWall(int x, int y) {
    return (isDrawn() && drawnWalls.get(y).get(x))
        || (blocked.length > 0 && Arrays.binarySearch(blocked, Packed.of(x, y)) >= 0);
  }

  /** Whether the board was drawn in rows, and so may have walls that {@link #blocked()} omits. */
  public boolean isDrawn() {
    return !drawnWalls.isEmpty();
  }

  /** Whether the board was drawn in rows or has blocked squares. */
  public boolean hasWalls() {
    return isDrawn() || blocked.length > 0;
  }

  /** A copy of the walls drawn on one rank, by file. */
  public BitSet drawnWalls(int y) {
    return isDrawn() ? (BitSet) drawnWalls.get(y).clone() : new BitSet();
  }

  /** The walls that were named one by one. */
  public SquareList blocked() {
    return new SquareList(blocked);
  }

  /** The standing pieces, if the board came from a FEN. */
  public Optional<Position> position() {
    return Optional.ofNullable(position);
  }

  /** Whether reports write this board's squares like e4, and not as x,y. */
  public boolean isLettered() {
    return width <= LETTERED_FILES;
  }

  /** The square as reports write it on this board. */
  public String name(Square square) {
    return isLettered() ? square.algebraic() : square.numeric();
  }

  /** The size, such as {@code 8x8}, or {@code infinite}. */
  @Override
  public String toString() {
    return isInfinite() ? "infinite" : width + "x" + height;
  }
}
