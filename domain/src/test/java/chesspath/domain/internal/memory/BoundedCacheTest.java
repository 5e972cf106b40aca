package chesspath.domain.internal.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoundedCacheTest {
  @Test
  void forgetsWhatWasUsedLongestAgo() {
    BoundedCache<String, Boolean> cache = new BoundedCache<>(2);
    List<String> made = new ArrayList<>();
    List.of("a", "b", "a", "c", "a", "b").forEach(key -> cache.get(key, made::add));
    assertThat(made).containsExactly("a", "b", "c", "b");
  }
}
