package rushlight.campaign;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.UUID;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Log;
import rushlight.engine.state.Viewer;

/**
 * The idempotency keys of a campaign's latest commands, so that a late retry is still recognised.
 */
final class PlayedKeys {
  private static final int INITIAL_CAPACITY = 64;

  private final GameStore store;

  /** A ring buffer of hashes, which grows to at most {@link Campaign#REACH}. */
  private long[] played = new long[INITIAL_CAPACITY];

  private long count;
  private long next = 1;
  private String lastAdded = "";

  PlayedKeys(GameStore store) {
    this.store = store;
  }

  /**
   * Whether this seat has already played a command with this key. {@code recent} is the end of the
   * log.
   */
  boolean has(Log recent, Viewer by, String key) {
    long end = recent.nextNumber();
    next = Math.max(next, end - Campaign.REACH);
    long firstRecent = end - recent.entries().size();
    store.entries(next, firstRecent).forEach(this::add);
    next = Math.max(next, firstRecent);
    recent.last(Math.toIntExact(end - next)).entries().forEach(this::add);
    next = end;
    long sought = hash(seatAndKey(by, key));
    for (long hash : played) {
      if (hash == sought) {
        return true;
      }
    }
    return false;
  }

  private void add(Entry entry) {
    String seatAndKey = seatAndKey(entry.order().by(), entry.key());
    if (!seatAndKey.equals(lastAdded)) {
      if (count == played.length && count < Campaign.REACH) {
        played = Arrays.copyOf(played, Math.min(Campaign.REACH, 2 * played.length));
      }
      played[(int) (count++ % played.length)] = hash(seatAndKey);
      lastAdded = seatAndKey;
    }
  }

  private static String seatAndKey(Viewer by, String key) {
    return by.seat() + " " + key;
  }

  private static long hash(String seatAndKey) {
    return UUID.nameUUIDFromBytes(seatAndKey.getBytes(StandardCharsets.UTF_8))
        .getMostSignificantBits();
  }
}
