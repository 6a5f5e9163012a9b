package rushlight.dice;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Remembers what was last worked out, if it is small. Safe for any number of threads. */
final class Recent<K, V> {
  private static final int MOST_KEPT = 200;
  private static final int LARGEST = 1000;

  private final Map<K, V> kept = Collections.synchronizedMap(new HashMap<>());
  private final ToIntFunction<V> size;

  Recent(ToIntFunction<V> size) {
    this.size = size;
  }

  V get(K key, Function<K, V> work) {
    V value = kept.get(key);
    if (value == null) {
      value = work.apply(key);
      // The few dice in everyday use are soon back.
      if (kept.size() >= MOST_KEPT) {
        kept.clear();
      }
      if (size.applyAsInt(value) <= LARGEST) {
        kept.put(key, value);
      }
    }
    return value;
  }
}
