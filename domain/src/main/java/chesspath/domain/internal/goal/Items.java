package chesspath.domain.internal.goal;

import static java.util.Objects.requireNonNull;

import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.internal.rules.Bystanders;
import java.util.HashMap;
import java.util.Map;

/** The stars and enemies that can leave the board, each as one bit of a {@code long}. */
final class Items {
  private final Map<Long, Long> bits = new HashMap<>();

  /** The bits of the enemies. An enemy that stands on a star shares its bit. */
  final long enemies;

  /** The bits of all that the goal needs taken. */
  final long needed;

  Items(Task task, Bystanders bystanders) {
    long stars = 0;
    for (Square star : task.stars()) {
      stars |= add(bits, PackedSquare.of(star));
    }
    long takeable = 0;
    for (Chessman man : bystanders.men()) {
      takeable |=
          task.captures() && bystanders.mayTake(man) ? add(bits, PackedSquare.of(man.square())) : 0;
    }
    enemies = takeable;
    needed = stars | (task.capturesAll() ? enemies : 0);
  }

  private static long add(Map<Long, Long> bits, long square) {
    bits.putIfAbsent(PackedSquare.key(square), 1L << bits.size());
    if (bits.size() > Long.SIZE) {
      throw new Refusal(
          "the goal is past the limit of " + Long.SIZE + " stars and enemies that may be taken");
    }
    return requireNonNull(bits.get(PackedSquare.key(square)));
  }

  int count() {
    return bits.size();
  }

  /** The bit of what is on a square at the start, or 0. */
  long at(long square) {
    return bits.getOrDefault(PackedSquare.key(square), 0L);
  }
}
