package rushlight.engine.state;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import rushlight.engine.api.Rules;

/**
 * How much of each thing players may know. It remembers its answers, since a player's scene asks at
 * every read. Not thread-safe.
 */
public final class Visibility {
  private final Set<String> keysRead = new HashSet<>();
  private final Scene whole;
  private final Map<String, Access> known = new HashMap<>();

  enum Level {
    /** Every field that is not secret. */
    OPEN,
    /** Only {@linkplain Field#observable observable} fields, as of a foe. */
    OBSERVABLE,
    /** Not even that it exists. */
    NONE
  }

  /** {@code confidants} are the seats to which it is open, whatever its level. */
  record Access(Level level, List<String> confidants) {
    private static final Access OPEN = new Access(Level.OPEN, List.of());

    /** What a foe holds, such as its weapon, is not known at all. */
    static Access to(Entity thing) {
      if (thing.isOpen()) {
        return OPEN;
      }
      boolean seen = !thing.isHidden() && thing.holder().isEmpty();
      return new Access(seen ? Level.OBSERVABLE : Level.NONE, thing.confidants());
    }
  }

  public Visibility(Rules rules, Supplier<State> state) {
    this.whole = new Scene(rules, state, (thing, key) -> keysRead.add(key));
  }

  /**
   * Call it whenever the state has changed, with the keys of the values that differ.
   *
   * @return whether an earlier answer no longer holds, as when a foe has been revealed
   */
  public boolean refresh(Set<String> changedKeys) {
    if (Collections.disjoint(keysRead, changedKeys)) {
      return false;
    }
    boolean changed = false;
    for (var answers = known.entrySet().iterator(); answers.hasNext(); ) {
      Map.Entry<String, Access> answer = answers.next();
      Optional<Access> now = whole.find(answer.getKey()).map(Access::to);
      if (now.isEmpty()) {
        answers.remove();
      } else {
        changed |= !answer.setValue(now.get()).equals(now.get());
      }
    }
    return changed;
  }

  /** A thing that the whole scene lacks was made by a player's own dry run, so it is open. */
  Access of(String id) {
    Access access = known.get(id);
    if (access == null) {
      access = known.computeIfAbsent(id, same -> whole.find(id).map(Access::to).orElse(null));
    }
    return access == null ? Access.OPEN : access;
  }
}
