package chesspath.domain;

import java.util.AbstractList;
import java.util.RandomAccess;

/** An immutable list of squares at eight bytes each, since a path can have millions. */
public final class SquareList extends AbstractList<Square> implements RandomAccess {
  public static final SquareList EMPTY = new SquareList();

  private final long[] squares;

  /** Takes over an array of {@link Packed} squares. */
  public SquareList(long... squares) {
    this.squares = squares;
  }

  @Override
  public Square get(int index) {
    return Packed.unpack(squares[index]);
  }

  /** The square at this place, {@link Packed}. */
  public long packed(int index) {
    return squares[index];
  }

  @Override
  public int size() {
    return squares.length;
  }
}
