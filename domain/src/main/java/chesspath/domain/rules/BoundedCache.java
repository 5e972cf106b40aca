package chesspath.domain.rules;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Keeps the values used last, up to a total weight, and always the very last. Thread-safe. */
public final class BoundedCache<K, V> {
  /** Made outside the cache's lock, so that a slow value holds up only those who want it. */
  private static final class Slot<V> {
    @Nullable V value;
    long weight;
  }

  private final Map<K, Slot<V>> slots = new LinkedHashMap<>(16, 0.75f, true);
  private final long capacity;
  private long weight;

  public BoundedCache(long capacity) {
    this.capacity = capacity;
  }

  /** The value for a key, made now if it is not kept. */
  public V get(K key, Supplier<V> maker, ToLongFunction<V> weigher) {
    Slot<V> slot = slot(key);
    synchronized (slot) {
      if (slot.value != null) {
        return slot.value;
      }
      try {
        V value = maker.get();
        slot.value = value;
        weigh(key, slot, weigher.applyAsLong(value));
        return value;
      } finally {
        if (slot.value == null) {
          forget(key, slot);
        }
      }
    }
  }

  private synchronized Slot<V> slot(K key) {
    return slots.computeIfAbsent(key, absent -> new Slot<>());
  }

  private synchronized void forget(K key, Slot<V> slot) {
    slots.remove(key, slot);
  }

  private synchronized void weigh(K key, Slot<V> slot, long added) {
    if (slots.get(key) == slot) {
      slot.weight = added;
      weight += added;
    }
    for (Iterator<Slot<V>> oldest = slots.values().iterator();
        weight > capacity && slots.size() > 1; ) {
      weight -= oldest.next().weight;
      oldest.remove();
    }
  }
}
