package chesspath.domain.internal.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CachedTest {
  @Test
  void aValueThatIsOnlyPeekedAtOutlastsManyThatAreUsedOnce() {
    Ledger ledger = new Ledger(Long.MAX_VALUE, Long.MAX_VALUE, "");
    Cached<String> busy = new Cached<>(ledger, account -> "busy");
    Cached<String> idle = new Cached<>(ledger, account -> "idle");
    assertThat(List.of(busy.use(String::length), idle.use(String::length))).containsOnly(4);
    for (int other = 0; other < 5000; other++) {
      assertThat(busy.peek()).isEqualTo("busy");
      assertThat(new Cached<>(ledger, account -> "once").use(String::length)).isEqualTo(4);
    }
    assertThat(idle.peek()).isNull();
  }
}
