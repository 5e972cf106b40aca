package chesspath.domain.internal.memory;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Keeps so many of the values that were used last. They must be quick to make. Thread-safe. */
public final class BoundedCache<K, V> {
  private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
  private final long capacity;

  public BoundedCache(long capacity) {
    this.capacity = Math.max(1, capacity);
  }

  /** The value for a key, made now if it is not kept. */
  public synchronized V get(K key, Function<K, V> maker) {
    V value = values.computeIfAbsent(key, maker);
    if (values.size() > capacity) {
      values.remove(values.keySet().iterator().next());
    }
    return value;
  }
}
