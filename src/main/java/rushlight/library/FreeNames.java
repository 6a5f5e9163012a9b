package rushlight.library;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rushlight.rules.fight.Bestiary;

/**
 * Tells monsters of one name apart, as "Goblin" and "Goblin (2)", so that none replaces another.
 */
final class FreeNames {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> lastNumber = new HashMap<>();

  FreeNames(List<Listing> kept) {
    kept.forEach(it -> taken.add(it.plain()));
  }

  String take(String wanted) {
    String name = wanted;
    while (!taken.add(Bestiary.plain(name))) {
      name = wanted + " (" + (lastNumber.merge(Bestiary.plain(wanted), 1, Integer::sum) + 1) + ")";
    }
    return name;
  }
}
