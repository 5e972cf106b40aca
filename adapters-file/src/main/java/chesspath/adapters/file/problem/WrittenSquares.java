package chesspath.adapters.file.problem;

import chesspath.domain.PackedSquare;
import chesspath.domain.notation.WrittenSquare;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * A list that packs its squares, since a case may have millions. Most are of the kind of the first.
 */
final class WrittenSquares extends AbstractList<WrittenSquare> {
  private long[] packed = new long[4];
  private int size;
  private boolean areFixed;
  private final Map<Integer, WrittenSquare> others = new HashMap<>(0);

  @Override
  public boolean add(WrittenSquare square) {
    areFixed = size == 0 ? square instanceof WrittenSquare.Fixed : areFixed;
    packed = size < packed.length ? packed : Arrays.copyOf(packed, 2 * size);
    if (areFixed && square instanceof WrittenSquare.Fixed fixed) {
      packed[size] = PackedSquare.of(fixed.square());
    } else if (!areFixed && square instanceof WrittenSquare.Pair pair) {
      packed[size] = PackedSquare.of(pair.first(), pair.second());
    } else {
      others.put(size, square);
    }
    size++;
    return true;
  }

  @Override
  public WrittenSquare get(int place) {
    long square = packed[Objects.checkIndex(place, size)];
    WrittenSquare other = others.isEmpty() ? null : others.get(place);
    if (other != null) {
      return other;
    }
    return areFixed
        ? new WrittenSquare.Fixed(PackedSquare.unpack(square))
        : new WrittenSquare.Pair(PackedSquare.x(square), PackedSquare.y(square));
  }

  @Override
  public int size() {
    return size;
  }
}
