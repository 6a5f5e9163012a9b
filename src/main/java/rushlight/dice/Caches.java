package rushlight.dice;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.ToIntFunction;

/** Caches of what has been worked out for some dice, each bounded to about 2 MB. */
final class Caches {
  private static final int MOST_TOTALS = 200_000;

  private Caches() {}

  /** {@code size} is in totals, of 12 bytes each. */
  static <K, V> Cache<K, V> weighing(ToIntFunction<V> size) {
    return Caffeine.newBuilder()
        .executor(Runnable::run)
        .maximumWeight(MOST_TOTALS)
        .<K, V>weigher((key, value) -> size.applyAsInt(value))
        .build();
  }
}
