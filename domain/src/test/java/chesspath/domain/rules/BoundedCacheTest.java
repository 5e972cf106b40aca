package chesspath.domain.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoundedCacheTest {
  @Test
  void forgetsWhatWasUsedLongestAgoButNeverTheLast() {
    BoundedCache<String, String> cache = new BoundedCache<>(4);
    List<String> made = new ArrayList<>();
    for (String key : List.of("aa", "bb", "aa", "cc", "aa", "bb", "too heavy", "too heavy", "aa")) {
      cache.get(key, () -> made.add(key) ? key : "", String::length);
    }
    assertThat(made).containsExactly("aa", "bb", "cc", "bb", "too heavy", "aa");
  }
}
