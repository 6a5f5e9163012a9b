package rushlight.engine.run;

import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** Ids that come out the same when a step is played again, and tell a browser nothing. */
final class Ids {
  private static final int BITS = 51;

  private Ids() {}

  static String of(String seed, String label) {
    UUID hash = UUID.nameUUIDFromBytes((seed + "/" + label).getBytes(StandardCharsets.UTF_8));
    long bits = hash.getLeastSignificantBits() & ((1L << BITS) - 1);
    return "x" + Long.toString(bits, Character.MAX_RADIX);
  }
}
