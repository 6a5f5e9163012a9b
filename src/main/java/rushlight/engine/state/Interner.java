package rushlight.engine.state;

/**
 * Lets equal immutable values be one object. Every open campaign holds the same patterns and keys,
 * and without this a loaded game takes three times the memory.
 */
public final class Interner {
  private static final com.github.benmanes.caffeine.cache.Interner<Object> VALUES =
      com.github.benmanes.caffeine.cache.Interner.newWeakInterner();

  private Interner() {}

  @SuppressWarnings("unchecked") // What equals a T is a T.
  public static <T> T of(T value) {
    return (T) VALUES.intern(value);
  }
}
