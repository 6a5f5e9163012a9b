package rushlight.campaign;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.UUID;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Log;
import rushlight.engine.state.Viewer;

/** The keys of a campaign's latest commands, so that a retry is known long after its entry. */
final class PlayedKeys {
  private static final int ROOM_AT_FIRST = 64;

  private final GameStore store;

  /** A ring of hashes, which grows until it is as long as an undo can reach. */
  private long[] played = new long[ROOM_AT_FIRST];

  private long count;
  private long next = 1;
  private String lastNoted = "";

  PlayedKeys(GameStore store) {
    this.store = store;
  }

  /** Whether this seat's command with this key was played in the log that ends with these. */
  boolean has(Log recent, Viewer by, String key) {
    long end = recent.nextNumber();
    next = Math.max(next, end - Campaign.REACH);
    long firstRecent = end - recent.entries().size();
    store.entries(next, firstRecent).forEach(this::note);
    next = Math.max(next, firstRecent);
    recent.last(Math.toIntExact(end - next)).entries().forEach(this::note);
    next = end;
    long sought = hash(signed(by, key));
    for (long hash : played) {
      if (hash == sought) {
        return true;
      }
    }
    return false;
  }

  private void note(Entry entry) {
    String signed = signed(entry.order().by(), entry.key());
    if (!signed.equals(lastNoted)) {
      if (count == played.length && count < Campaign.REACH) {
        played = Arrays.copyOf(played, Math.min(Campaign.REACH, 2 * played.length));
      }
      played[(int) (count++ % played.length)] = hash(signed);
      lastNoted = signed;
    }
  }

  private static String signed(Viewer by, String key) {
    return by.seat() + " " + key;
  }

  private static long hash(String signed) {
    return UUID.nameUUIDFromBytes(signed.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits();
  }
}
