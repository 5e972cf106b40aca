package chesspath.domain;

import chesspath.domain.notation.BoardNotation;
import chesspath.domain.notation.BoardRows;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.Fen;
import chesspath.domain.notation.SquareNames;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A rectangle or the infinite plane, with walls and, if it came from a FEN, standing pieces. */
public final class Board {
  /** The longest side, and the largest coordinate of a start or target on the infinite board. */
  public static final int MAX_SIDE = 1_000_000_000;

  /** The side of the largest square board that can be drawn in rows or searched. */
  public static final int MAX_WALLED_SIDE = 16_384;

  /** Boards of up to this many files name their squares like e4. */
  public static final int LETTERED_FILES = 26;

  private static final int ENDLESS = Integer.MAX_VALUE;
  private static final long[] NONE = {};

  private final int width;
  private final int height;

  /** One bit a square, row by row from the top left; empty if the board was not drawn. */
  private final long[] drawnWalls;

  private final long[] blocked;

  /** Sorted, if the board is too large to draw and all its other squares are walls. */
  private final long @Nullable [] open;

  private final @Nullable Position position;

  private Board(
      int width,
      int height,
      long[] drawnWalls,
      long[] blocked,
      long @Nullable [] open,
      @Nullable Position position) {
    this.open = open;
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
    return new Board(width, height, NONE, NONE, null, null);
  }

  /**
   * A board with a wall wherever the test holds. The test is asked once for each square.
   *
   * @throws NotationException if the board is too large to have a bit for each square
   */
  public static Board of(int width, int height, Predicate<Square> isWall) {
    checkDrawable(width, height);
    BitSet walls = new BitSet();
    for (int bit = 0; bit < width * height; bit++) {
      walls.set(bit, isWall.test(new Square(bit % width, height - 1 - bit / width)));
    }
    return ofWalls(width, height, walls);
  }

  /** The open board without edges. */
  public static Board infinite() {
    return new Board(ENDLESS, ENDLESS, NONE, NONE, null, null);
  }

  /**
   * Reads a size such as {@code 8x8}, {@code infinite}, or a FEN.
   *
   * @throws NotationException if the text is none of these
   */
  public static Board parse(String text) {
    return BoardNotation.parse(text);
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
    return BoardRows.parse(rows);
  }

  /**
   * A board with a bit for each square that is set for a wall, row by row from the top left.
   *
   * @throws NotationException if it is too large to have a bit for each square
   */
  public static Board ofWalls(int width, int height, BitSet walls) {
    Board open = of(width, height);
    checkDrawable(width, height);
    // A spare word lets wallsFrom read two words anywhere.
    long[] bits = Arrays.copyOf(walls.toLongArray(), width * height / 64 + 2);
    return new Board(open.width, open.height, bits, NONE, null, null);
  }

  /**
   * A board of any size on which all squares but these are walls.
   *
   * @throws NotationException if one of them is not on the board
   */
  public static Board ofOpenSquares(int width, int height, Collection<Square> squares) {
    long[] open = of(width, height).sorted(NONE, squares, "the open square ");
    if (!isDrawable(width, height)
        || (long) width * height > Math.max(1 << 20, 64L * open.length)) {
      return new Board(width, height, NONE, NONE, open, null);
    }
    BitSet walls = new BitSet();
    walls.set(0, width * height);
    squares.forEach(square -> walls.clear((height - 1 - square.y()) * width + square.x()));
    return ofWalls(width, height, walls);
  }

  /**
   * Whether a rectangle has no more squares than the largest board, with its sides rounded up to
   * eights.
   */
  public static boolean isDrawable(long width, long height) {
    return (width + 7) / 8 * ((height + 7) / 8) <= MAX_WALLED_SIDE / 8 * (MAX_WALLED_SIDE / 8L);
  }

  /** Throws {@link NotationException} unless a board of this size {@link #isDrawable}. */
  public static void checkDrawable(long width, long height) {
    if (!isDrawable(width, height)) {
      throw new NotationException(
          width + "x" + height + " is past the limit on the area of a grid, that of " + largest());
    }
  }

  private static String largest() {
    return Messages.number(MAX_WALLED_SIDE) + " x " + Messages.number(MAX_WALLED_SIDE);
  }

  /**
   * This board with more walls.
   *
   * @throws NotationException if one of them is not on the board
   */
  public Board withBlocked(Collection<Square> squares) {
    return new Board(
        width, height, drawnWalls, sorted(blocked, squares, "the blocked square "), open, position);
  }

  private long[] sorted(long[] known, Collection<Square> more, String what) {
    long[] all = Arrays.copyOf(known, known.length + more.size());
    int count = known.length;
    for (Square square : more) {
      if (!contains(square.x(), square.y())) {
        throw new NotationException(what + notOn(name(square)));
      }
      all[count++] = PackedSquare.of(square);
    }
    Arrays.sort(all);
    return all;
  }

  /**
   * This board with these pieces standing on it, in place of any that it has.
   *
   * @throws NotationException if one is off the board or shares its square, or if there are some
   *     and the board is too large to search
   */
  public Board with(Position men) {
    if (!men.men().isEmpty() && !isDrawable(width, height)) {
      throw new NotationException(
          "the "
              + this
              + " board is past the limit on the area of one with pieces, that of "
              + largest());
    }
    for (Chessman man : men.men()) {
      if (!contains(man.square().x(), man.square().y())) {
        throw new NotationException("the piece on " + notOn(man.square().toString()));
      }
    }
    Optional<Square> shared = men.sharedSquare();
    if (shared.isPresent()) {
      throw new NotationException("two pieces stand on " + name(shared.get()));
    }
    return new Board(width, height, drawnWalls, blocked, open, men);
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
    return (isDrawn() && (drawnWalls[bit(x, y) / 64] >>> bit(x, y) & 1) != 0)
        || (blocked.length > 0 && Arrays.binarySearch(blocked, PackedSquare.of(x, y)) >= 0)
        || (open != null && Arrays.binarySearch(open, PackedSquare.of(x, y)) < 0);
  }

  /** Whether it is too large to draw, and has only a list of its open squares. */
  public boolean listsOpenSquares() {
    return open != null;
  }

  /** Whether the board was drawn in rows, and so may have walls that {@link #blocked()} omits. */
  public boolean isDrawn() {
    return drawnWalls.length > 0;
  }

  /** Whether the board is more than its size and its pieces. */
  public boolean hasWalls() {
    return isDrawn() || listsOpenSquares() || blocked.length > 0;
  }

  /**
   * The drawn walls among up to 64 squares of a rank, from this one to the right, lowest bit first.
   */
  public long wallsFrom(int x, int y) {
    if (!isDrawn()) {
      return 0;
    }
    int bit = bit(x, y);
    long walls = drawnWalls[bit / 64] >>> bit | drawnWalls[bit / 64 + 1] << 1 << ~bit;
    return width - x < 64 ? walls & (1L << (width - x)) - 1 : walls;
  }

  private int bit(int x, int y) {
    return (height - 1 - y) * width + x;
  }

  /** The walls that were named one by one, in an order in which equal ones are neighbours. */
  public List<Square> blocked() {
    return blocked.length == 0
        ? List.of()
        : Arrays.stream(blocked).mapToObj(PackedSquare::unpack).toList();
  }

  /**
   * The walls that are drawn or blocked, which are all of them unless it {@link #listsOpenSquares}.
   */
  public List<Square> walls() {
    LongStream drawn =
        BitSet.valueOf(drawnWalls).stream()
            .mapToLong(bit -> PackedSquare.of(bit % width, height - 1 - bit / width));
    LongStream others =
        IntStream.range(0, blocked.length)
            .filter(i -> i == 0 || blocked[i] != blocked[i - 1])
            .mapToLong(i -> blocked[i])
            .filter(wall -> (wallsFrom(PackedSquare.x(wall), PackedSquare.y(wall)) & 1) == 0);
    return LongStream.concat(drawn, others).mapToObj(PackedSquare::unpack).toList();
  }

  /** The standing pieces, if the board came from a FEN. */
  public Optional<Position> position() {
    return Optional.ofNullable(position);
  }

  /** The piece that stands on a square. */
  public Optional<Chessman> manAt(Square square) {
    return position == null ? Optional.empty() : position.at(square);
  }

  /** Whether a square of the board has no wall and no piece. */
  public boolean isEmpty(Square square) {
    return !isWall(square.x(), square.y()) && manAt(square).isEmpty();
  }

  /** The square like e4 on a board of up to 26 files, else as x,y. */
  public String name(Square square) {
    return new SquareNames(this, Coordinates.USUAL).name(square);
  }

  /** About how much memory the walls and pieces take. */
  public long bytes() {
    return 8L * (drawnWalls.length + blocked.length + (open == null ? 0 : open.length))
        + (position == null ? 0 : 26L * position.men().size());
  }

  /** Boards are equal when they were made from the same size, walls and pieces in the same way. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && width == board.width
        && height == board.height
        && Arrays.equals(drawnWalls, board.drawnWalls)
        && Arrays.equals(blocked, board.blocked)
        && Arrays.equals(open, board.open)
        && Objects.equals(position, board.position);
  }

  @Override
  public int hashCode() {
    return Objects.hash(
        width, height, Arrays.hashCode(drawnWalls), Arrays.hashCode(blocked), position);
  }

  /** The size, such as {@code 8x8}, or {@code infinite}. */
  @Override
  public String toString() {
    return isInfinite() ? "infinite" : width + "x" + height;
  }
}
