package chesspath.domain;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of standing pieces, packed and found by their squares, since a grid may have
 * millions.
 */
final class Men extends AbstractList<Chessman> implements RandomAccess {
  /** Odd, so that it comes to every slot, and far enough to leave a row of 64. */
  private static final int PROBE_STEP = 65;

  private final long[] squares;

  /** For each, its place in {@link #kinds}. */
  private final char[] kindOf;

  /** One of each letter and piece. */
  private final List<Chessman> kinds;

  /** Open addressing by square: 1 more than a place in the list, or 0. */
  private final int[] table;

  private @Nullable Square shared;

  static final class Builder {
    private long[] squares = new long[8];
    private char[] kindOf = new char[8];
    private final List<Chessman> kinds = new ArrayList<>();
    private int size;

    void add(Chessman man) {
      if (size == squares.length) {
        squares = Arrays.copyOf(squares, 2 * size);
        kindOf = Arrays.copyOf(kindOf, 2 * size);
      }
      char kind = 0;
      while (kind < kinds.size() && !areAlike(kinds.get(kind), man.letter(), man.piece())) {
        kind++;
      }
      if (kind == kinds.size()) {
        kinds.add(man.movedTo(new Square(0, 0)));
      }
      squares[size] = PackedSquare.of(man.square());
      kindOf[size++] = kind;
    }

    Men build() {
      return new Men(Arrays.copyOf(squares, size), Arrays.copyOf(kindOf, size), List.copyOf(kinds));
    }
  }

  private Men(long[] squares, char[] kindOf, List<Chessman> kinds) {
    this.squares = squares;
    this.kindOf = kindOf;
    this.kinds = kinds;
    table = new int[4 * Integer.highestOneBit(squares.length + 1)];
    for (int place = 0; place < squares.length; place++) {
      int slot = slot(squares[place]);
      if (table[slot] == 0) {
        table[slot] = place + 1;
      } else {
        shared = PackedSquare.unpack(squares[place]);
      }
    }
  }

  static Men of(List<Chessman> men) {
    Builder all = new Builder();
    for (Chessman man : men) {
      all.add(man);
    }
    return all.build();
  }

  private static boolean areAlike(Chessman kind, char letter, Piece piece) {
    return kind.letter() == letter && Objects.equals(kind.piece(), piece);
  }

  /**
   * The squares of a rank get slots in a row, so that a grid fills the table with few misses of the
   * cache.
   */
  private int slot(long square) {
    int slot =
        (int) ((PackedSquare.key(square >> 6) >>> 32 << 6) + (square & 63)) & (table.length - 1);
    while (table[slot] != 0 && squares[table[slot] - 1] != square) {
      slot = (slot + PROBE_STEP) & (table.length - 1);
    }
    return slot;
  }

  @Nullable Chessman on(long square) {
    int place = table[slot(square)] - 1;
    return place < 0 ? null : get(place);
  }

  List<Chessman> kinds() {
    return kinds;
  }

  /** A square that two of them stand on, or null. */
  @Nullable Square shared() {
    return shared;
  }

  @Override
  public Chessman get(int place) {
    return kinds.get(kindOf[place]).movedTo(PackedSquare.unpack(squares[place]));
  }

  @Override
  public int size() {
    return squares.length;
  }

  /** As {@link #equals}, without making the pieces. */
  boolean isSameAs(Men other) {
    return Arrays.equals(squares, other.squares)
        && Arrays.equals(kindOf, other.kindOf)
        && IntStream.range(0, kinds.size())
            .allMatch(
                kind ->
                    areAlike(
                        kinds.get(kind),
                        other.kinds.get(kind).letter(),
                        other.kinds.get(kind).piece()));
  }

  int hashOfSquares() {
    return Arrays.hashCode(squares);
  }
}
