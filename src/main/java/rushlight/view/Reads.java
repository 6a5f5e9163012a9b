package rushlight.view;

/**
 * Which values of a state something was worked out from, as a Bloom filter. It may now and then say
 * that a value was read when it was not, which costs only some work, but never the reverse.
 */
final class Reads {
  private static final int BITS = 2048;
  private static final int MIX = 0x9E3779B1;

  private final long[] bits = new long[BITS / Long.SIZE];

  static int hash(String thing, String key) {
    return (thing.hashCode() * MIX + key.hashCode()) * MIX;
  }

  void add(int hash) {
    set(hash >>> 21);
    set(hash >>> 10 & (BITS - 1));
  }

  void addAll(Reads others) {
    for (int i = 0; i < bits.length; i++) {
      bits[i] |= others.bits[i];
    }
  }

  boolean includeAny(int[] hashes) {
    for (int hash : hashes) {
      if (has(hash >>> 21) && has(hash >>> 10 & (BITS - 1))) {
        return true;
      }
    }
    return false;
  }

  private void set(int bit) {
    bits[bit / Long.SIZE] |= 1L << bit;
  }

  private boolean has(int bit) {
    return (bits[bit / Long.SIZE] & 1L << bit) != 0;
  }
}
