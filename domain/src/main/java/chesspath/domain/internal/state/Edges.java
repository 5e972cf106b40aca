package chesspath.domain.internal.state;

import chesspath.domain.internal.memory.Account;
import java.util.Arrays;

/** The moves between numbered states. Immutable. */
final class Edges {
  /** The moves from state s are those from {@code first[s]} up to {@code first[s + 1]}. */
  final int[] first;

  final int[] targets;

  private Edges(int[] first, int[] targets) {
    this.first = first;
    this.targets = targets;
  }

  int states() {
    return first.length - 1;
  }

  Edges reversed(Account account) {
    int count = first[states()];
    account.charge(4L * (first.length + count));
    int[] starts = new int[first.length];
    for (int edge = 0; edge < count; edge++) {
      starts[targets[edge]]++;
    }
    // Each state's places are filled from their end, which leaves their start.
    for (int state = 1; state < starts.length; state++) {
      starts[state] += starts[state - 1];
    }
    int[] sources = new int[count];
    for (int state = 0; state < states(); state++) {
      for (int edge = first[state]; edge < first[state + 1]; edge++) {
        sources[--starts[targets[edge]]] = state;
      }
    }
    return new Edges(starts, sources);
  }

  /** Takes the moves of state after state. */
  static final class Builder {
    private final Account account;
    private int[] first = new int[16];
    private int[] targets = new int[16];
    private int states;
    private int size;

    Builder(Account account) {
      this.account = account;
    }

    void add(int target) {
      targets = withRoom(targets, size);
      targets[size++] = target;
    }

    void endState() {
      first = withRoom(first, ++states);
      first[states] = size;
    }

    private int[] withRoom(int[] array, int place) {
      if (place < array.length) {
        return array;
      }
      account.charge(4L * array.length);
      return Arrays.copyOf(array, 2 * array.length);
    }

    int size() {
      return size;
    }

    Edges build() {
      return new Edges(Arrays.copyOf(first, states + 1), targets);
    }
  }
}
