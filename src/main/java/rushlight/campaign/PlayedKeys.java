package rushlight.campaign;

import java.util.LinkedHashSet;
import java.util.Set;
import rushlight.game.Entry;
import rushlight.game.Log;
import rushlight.rules.Viewer;

/** The keys of a campaign's latest commands, so that a retry is known long after its entry. */
final class PlayedKeys {
  private final GameStore store;
  private final Set<String> keys = new LinkedHashSet<>();
  private long next = 1;

  PlayedKeys(GameStore store) {
    this.store = store;
  }

  /** Whether this seat's command with this key was played in the log that ends with these. */
  boolean has(Log recent, Viewer by, String key) {
    long end = recent.nextNumber();
    int missed = Math.toIntExact(Math.min(Campaign.REACH, end - next));
    Log news = missed <= recent.entries().size() ? recent.last(missed) : store.before(end, missed);
    news.entries().forEach(this::note);
    next = end;
    return keys.contains(signed(by, key));
  }

  private void note(Entry entry) {
    keys.add(signed(entry.order().by(), entry.key()));
    if (keys.size() > Campaign.REACH) {
      keys.remove(keys.iterator().next());
    }
  }

  private static String signed(Viewer by, String key) {
    return by.seat() + " " + key;
  }
}
