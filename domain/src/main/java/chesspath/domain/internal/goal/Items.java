package chesspath.domain.internal.goal;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.internal.rules.Bystanders;
import chesspath.domain.internal.rules.SquareSet;
import java.util.List;

/** The stars and enemies that can leave the board, each as one bit of a {@code long}. */
final class Items {
  /** The packed square of each bit. They are so few that a scan beats a hash table. */
  private final long[] squares = new long[Long.SIZE];

  private int count;

  /** The bits of the enemies. An enemy that stands on a star shares its bit. */
  final long enemies;

  /** The bits of all that the goal needs taken. */
  final long needed;

  Items(Task task, Bystanders bystanders) {
    long stars = 0;
    for (Square star : task.stars()) {
      stars |= add(PackedSquare.of(star));
    }
    long takeable = 0;
    for (Chessman man : task.captures() ? bystanders.enemies() : List.<Chessman>of()) {
      takeable |= man.isKing() ? 0 : add(PackedSquare.of(man.square()));
    }
    enemies = takeable;
    needed = stars | (task.capturesAll() ? enemies : 0);
  }

  private long add(long square) {
    if (at(square) == 0) {
      if (count == Long.SIZE) {
        throw new Refusal(
            "the goal is past the limit of " + Long.SIZE + " stars and enemies that may be taken");
      }
      squares[count++] = square;
    }
    return at(square);
  }

  SquareSet enemySquares() {
    SquareSet.Builder found = new SquareSet.Builder();
    for (long bits = enemies; bits != 0; bits &= bits - 1) {
      found.accept(squares[Long.numberOfTrailingZeros(bits)]);
    }
    return found.build();
  }

  int count() {
    return count;
  }

  /** The bit of what is on a square at the start, or 0. */
  long at(long square) {
    for (int i = 0; i < count; i++) {
      if (squares[i] == square) {
        return 1L << i;
      }
    }
    return 0;
  }
}
