package rushlight.engine.state;

/**
 * Lets equal immutable values be one object. A thousand tables say " hits " and list the same shop,
 * and would otherwise each keep a copy. It remembers a fixed number, so it never grows.
 */
public final class Interner {
  private static final int SLOTS = 1 << 15;

  // Threads may race for a slot. The values' fields are final, so any that is seen is whole.
  private static final Object[] SEEN = new Object[SLOTS];

  private Interner() {}

  @SuppressWarnings("unchecked") // What equals a T is a T.
  public static <T> T of(T value) {
    int hash = value.hashCode();
    int slot = (hash ^ hash >>> 16) & (SLOTS - 1);
    Object seen = SEEN[slot];
    if (value.equals(seen)) {
      return (T) seen;
    }
    SEEN[slot] = value;
    return value;
  }
}
