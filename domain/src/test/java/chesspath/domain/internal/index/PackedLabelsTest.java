package chesspath.domain.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.domain.internal.memory.Account;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedLabelsTest {
  private static Graph chain(int size) {
    int[] first = IntStream.rangeClosed(0, size).map(vertex -> 2 * vertex).toArray();
    int[] targets =
        IntStream.range(0, size)
            .flatMap(
                vertex -> IntStream.of(Math.max(0, vertex - 1), Math.min(size - 1, vertex + 1)))
            .toArray();
    return new Graph(first, targets);
  }

  /** In the longest chain, a hub and its distance no longer share an int. */
  @ParameterizedTest
  @ValueSource(ints = {100, 60_000, 200_000})
  void theLabelsOfAChainGiveItsDistances(int size) {
    int[] middlesFirst =
        IntStream.range(0, size)
            .boxed()
            .sorted(Comparator.comparingInt(vertex -> -Integer.numberOfTrailingZeros(vertex + 1)))
            .mapToInt(vertex -> vertex)
            .toArray();
    PrunedLabels built = new PrunedLabels(chain(size), middlesFirst, Account.unlimited());
    assertThat(built.advanceTo(Double.MAX_VALUE)).isTrue();
    PackedLabels labels = new PackedLabels(built, Account.unlimited());
    Random random = new Random(1);
    for (int query = 0; query < 100; query++) {
      int from = 1 + random.nextInt(size);
      int to = 1 + random.nextInt(size);
      int[] hubs = new int[labels.lines()];
      labels.note(from, hubs, 2 * size);
      assertThat(2 * size - labels.best(to, hubs)).isEqualTo(Math.abs(from - to));
    }
  }
}
