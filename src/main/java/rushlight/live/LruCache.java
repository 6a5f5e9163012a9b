package rushlight.live;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A {@link LinkedHashMap} in access order, bounded by the total size of its values. With Caffeine
 * in its place, serving a page took about a tenth longer. Thread-safe.
 */
final class LruCache<K, V> {
  private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
  private final ToIntFunction<V> sizeOf;
  private final int most;
  private int size;

  LruCache(int most, ToIntFunction<V> sizeOf) {
    this.most = most;
    this.sizeOf = sizeOf;
  }

  /** Holds no lock while it makes one, so two threads may each make the same. */
  V get(K key, Supplier<V> make) {
    V value = find(key);
    return value == null ? add(key, make.get()) : value;
  }

  private synchronized @Nullable V find(K key) {
    return values.get(key);
  }

  private synchronized V add(K key, V value) {
    if (values.putIfAbsent(key, value) == null) {
      size += sizeOf.applyAsInt(value);
    }
    for (Iterator<V> oldest = values.values().iterator(); size > most; oldest.remove()) {
      size -= sizeOf.applyAsInt(oldest.next());
    }
    return value;
  }
}
