package chesspath.domain.internal.rules;

import chesspath.domain.Box;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/** An immutable list of squares at eight bytes each, since a path can have millions. */
public final class SquareList extends AbstractList<Square> implements RandomAccess {
  public static final SquareList EMPTY = new SquareList();

  private final long[] squares;

  /** Takes over an array of {@link PackedSquare}s. */
  public SquareList(long... squares) {
    this.squares = squares;
  }

  public static SquareList of(List<Square> squares) {
    long[] packed = new long[squares.size()];
    for (int i = 0; i < packed.length; i++) {
      packed[i] = PackedSquare.of(squares.get(i));
    }
    return new SquareList(packed);
  }

  @Override
  public Square get(int index) {
    return PackedSquare.unpack(squares[index]);
  }

  /** The square at this place, {@link PackedSquare}. */
  public long packed(int index) {
    return squares[index];
  }

  /** Those of a sorted list that lie in a box, found without looking at most of the others. */
  public SquareList within(Box box) {
    long[] found = {};
    int count = 0;
    for (int at = firstFrom(PackedSquare.of(0, box.minY()));
        at < squares.length && PackedSquare.y(squares[at]) <= box.maxY(); ) {
      long square = squares[at];
      if (box.contains(square)) {
        found = count < found.length ? found : Arrays.copyOf(found, 2 * count + 4);
        found[count++] = square;
        at++;
      } else {
        // Within a rank, negative files sort last.
        long left = PackedSquare.of(box.minX(), PackedSquare.y(square));
        at = firstFrom(left > square ? left : PackedSquare.of(0, PackedSquare.y(square) + 1));
      }
    }
    return count == 0 ? EMPTY : new SquareList(Arrays.copyOf(found, count));
  }

  /** The place of the first square that is not less than this one. */
  private int firstFrom(long square) {
    int place = Arrays.binarySearch(squares, square);
    return place < 0 ? -place - 1 : place;
  }

  @Override
  public int size() {
    return squares.length;
  }
}
