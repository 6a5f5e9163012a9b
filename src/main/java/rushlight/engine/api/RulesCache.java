package rushlight.engine.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One game's rules under each mix, kept so that tables with equal mixes share them. */
final class RulesCache {
  private static final int MOST_KEPT = 64;

  private final List<Part> parts;

  /** The one that was asked for longest ago comes first. */
  private final Map<List<String>, Rules> kept = new LinkedHashMap<>(16, 0.75f, true);

  RulesCache(List<Part> parts) {
    this.parts = parts;
  }

  synchronized Rules under(List<String> mix) {
    Rules rules = kept.computeIfAbsent(mix, it -> new Rules(this, parts, it));
    if (kept.size() > MOST_KEPT) {
      kept.remove(kept.keySet().iterator().next());
    }
    return rules;
  }
}
