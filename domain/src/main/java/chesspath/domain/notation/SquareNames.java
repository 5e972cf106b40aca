package chesspath.domain.notation;

import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;

/**
 * The squares of one board in some coordinates, to read and to write. The infinite board has no
 * top, so there the first row is the first rank, and rows count downward from it.
 */
public final class SquareNames {
  private final Board board;
  private final Coordinates coordinates;
  private final int base;
  private final boolean rowFirst;
  private final boolean lettered;

  /** The rank of the first row, and what each further row adds to it. */
  private final int firstRank;

  private final int rankStep;

  /**
   * Names the squares of a board.
   *
   * @throws NotationException for {@link Coordinates#INDEX} on the infinite board
   */
  public SquareNames(Board board, Coordinates coordinates) {
    if (coordinates == Coordinates.INDEX && board.isInfinite()) {
      throw new NotationException("the infinite board has no top left to count an index from");
    }
    this.board = board;
    this.coordinates = coordinates;
    base = coordinates.base();
    rowFirst = coordinates.isRowFirst();
    lettered = !coordinates.wereChosen() && board.width() <= Board.LETTERED_FILES;
    firstRank = coordinates.countsFromTheTop() && !board.isInfinite() ? board.height() - 1 : 0;
    rankStep = coordinates.countsFromTheTop() ? -1 : 1;
  }

  public Board board() {
    return board;
  }

  public Coordinates coordinates() {
    return coordinates;
  }

  /** Whether squares are written like e4. */
  public boolean isLettered() {
    return lettered;
  }

  /**
   * The square of the board that was meant.
   *
   * @throws NotationException if there is none
   */
  public Square place(WrittenSquare written) {
    Square square = locate(written);
    if (!board.contains(square.x(), square.y())) {
      throw new NotationException(board.notOn(written.toString()));
    }
    return square;
  }

  /** As {@link #place}, but the square may lie beyond the edges. */
  public Square locate(WrittenSquare written) {
    if (written instanceof WrittenSquare.Fixed fixed) {
      return fixed.square();
    }
    if (written instanceof WrittenSquare.Malformed malformed) {
      throw new NotationException(malformed.reason());
    }
    if (written instanceof WrittenSquare.Pair pair && readsPairs()) {
      return PackedSquare.unpack(locate(pair.first(), pair.second()));
    }
    if (written instanceof WrittenSquare.Index lone && coordinates == Coordinates.INDEX) {
      long row = Math.floorDiv(lone.index(), board.width());
      return new Square(Math.floorMod(lone.index(), board.width()), clamp(firstRank - row));
    }
    throw new NotationException(
        Messages.quote(written.toString())
            + (written instanceof WrittenSquare.Pair && coordinates == Coordinates.UNSTATED
                ? " is ambiguous: on this board y may count from the top or from the bottom"
                : " is not a square: expected one such as e4, or " + coordinates.meaning()));
  }

  /** Whether two numbers name a square. */
  public boolean readsPairs() {
    return coordinates != Coordinates.INDEX && coordinates != Coordinates.UNSTATED;
  }

  /** The {@link PackedSquare} square that two numbers name, which may lie beyond the edges. */
  public long locate(int first, int second) {
    long column = (long) (rowFirst ? second : first) - base;
    long row = (long) (rowFirst ? first : second) - base;
    return PackedSquare.of(clamp(column), clamp(firstRank + rankStep * row));
  }

  /** What does not fit an int is far off every board, and must stay so. */
  private static int clamp(long coordinate) {
    return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, coordinate));
  }

  /** The square as reports write it. */
  public String name(Square square) {
    if (lettered) {
      return square.algebraic();
    }
    return coordinates == Coordinates.INDEX
        ? String.valueOf(index(square))
        : first(square) + "," + second(square);
  }

  /** The first of a square's two numbers. */
  public long first(Square square) {
    return rowFirst ? row(square.y()) : column(square.x());
  }

  /** The second of a square's two numbers. */
  public long second(Square square) {
    return rowFirst ? column(square.x()) : row(square.y());
  }

  /** A square's number under {@link Coordinates#INDEX}. */
  public long index(Square square) {
    return row(square.y()) * board.width() + square.x();
  }

  /** What a diagram writes below a file. */
  public String fileLabel(int x) {
    return lettered ? Square.fileName(x) : String.valueOf(column(x));
  }

  /** What a diagram writes beside a rank. An index is the sum of the two labels. */
  public String rankLabel(int y) {
    return String.valueOf(
        lettered ? y + 1L : coordinates == Coordinates.INDEX ? row(y) * board.width() : row(y));
  }

  private long column(int x) {
    return (long) x + base;
  }

  private long row(int y) {
    return rankStep * ((long) y - firstRank) + base;
  }
}
