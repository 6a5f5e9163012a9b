package rushlight.library;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rushlight.mechanics.monster.Bestiary;

/**
 * Numbers monsters that share a name, as "Goblin" and "Goblin (2)", so that none replaces another.
 */
final class UniqueNames {
  /** Leaves room for a number in the name's column. */
  private static final int LONGEST_STEM = 90;

  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> lastNumber = new HashMap<>();

  UniqueNames(List<Listing> kept) {
    kept.forEach(it -> taken.add(it.plain()));
  }

  String take(String wanted) {
    String name = wanted;
    String stem = wanted.substring(0, Math.min(wanted.length(), LONGEST_STEM));
    while (!taken.add(Bestiary.plain(name))) {
      name = stem + " (" + (lastNumber.merge(Bestiary.plain(wanted), 1, Integer::sum) + 1) + ")";
    }
    return name;
  }
}
