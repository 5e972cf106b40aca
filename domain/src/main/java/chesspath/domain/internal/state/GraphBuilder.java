package chesspath.domain.internal.state;

import chesspath.domain.internal.index.Graph;
import chesspath.domain.internal.memory.Account;
import java.util.Arrays;

/** Makes a {@link Graph} of the moves of state after state. */
final class GraphBuilder {
  private final Account account;
  private int[] first = new int[16];
  private int[] targets = new int[16];
  private int states;
  private int size;

  GraphBuilder(Account account) {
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

  Graph build() {
    return new Graph(Arrays.copyOf(first, states + 1), targets);
  }
}
