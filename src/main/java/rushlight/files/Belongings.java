package rushlight.files;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.rules.Creature;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Fight;
import rushlight.rules.Group;
import rushlight.rules.Kind;
import rushlight.rules.Prompt;
import rushlight.rules.Viewer;
import rushlight.rules.explore.Countdowns;
import rushlight.rules.fight.Attack;
import rushlight.rules.journal.Night;
import rushlight.rules.journal.Writing;
import rushlight.rules.mix.Track;
import rushlight.rules.prep.Band;
import rushlight.rules.prep.Encounter;
import rushlight.rules.random.OwnTable;
import rushlight.rules.table.Handout;
import rushlight.rules.treasure.Hoard;

/** A character and all that goes with them, as far as one seat may know it. */
final class Belongings {
  /** What the engine's ids look like, on their own or within other text. */
  static final Pattern ID = Pattern.compile("\\bx[0-9a-z]{4,30}\\b");

  /** These mean nothing at another table. */
  private static final Set<String> LOCAL_KEYS =
      Stream.of(Entity.SEAT, Group.MEMBER_OF, Fight.ACTED, Fight.CAUGHT_OUT)
          .map(Field::storedKey)
          .collect(Collectors.toUnmodifiableSet());

  /** Any player can import a file, so it must not bring in what is the table's or the referee's. */
  private static final Set<String> LOCAL_KINDS =
      Stream.of(
              Prompt.KIND,
              Group.KIND,
              Attack.KIND,
              Writing.NOTE,
              Night.KIND,
              Handout.KIND,
              Encounter.KIND,
              Band.KIND,
              OwnTable.KIND,
              Hoard.KIND,
              Track.KIND,
              Countdowns.KIND)
          .map(Kind::name)
          .collect(Collectors.toUnmodifiableSet());

  private final Creature who;
  private final Viewer by;
  private final Map<String, Entity> found = new HashMap<>();

  Belongings(Creature who, Viewer by) {
    this.who = who;
    this.by = by;
    gather(who);
    // A hireling or a spell has no holder, but itself says whose it is.
    Stream.concat(followers(), listed())
        .filter(thing -> by.valuesOf(thing).values().stream().anyMatch(found::containsKey))
        .toList()
        .forEach(this::gather);
  }

  static boolean travels(String kind) {
    return !LOCAL_KINDS.contains(kind) && !Thing.FIXTURES.contains(kind);
  }

  static boolean isLocal(String key) {
    return LOCAL_KEYS.contains(key);
  }

  /** The character first. */
  List<Thing> things() {
    Stream<String> rest =
        Thing.inOrder(who.scene().state(), found.keySet()).filter(id -> !id.equals(who.id()));
    return Stream.concat(Stream.of(who.id()), rest).map(found::get).map(this::packed).toList();
  }

  private Stream<Creature> followers() {
    return who.scene().party().everyone().stream().filter(it -> it.isFollower() && !it.isDead());
  }

  private Stream<Entity> listed() {
    return who.scene().rules().describe(who).boxes().values().stream()
        .flatMap(box -> box.rows().stream())
        .flatMap(row -> Stream.ofNullable(row.about()))
        .filter(thing -> thing.holder().isEmpty() && !(thing instanceof Creature));
  }

  private void gather(Entity thing) {
    if (by.reads(thing) && travels(thing.kind())) {
      found.put(thing.id(), thing);
      thing.held().forEach(this::gather);
    }
  }

  /** With no word of anything that stays behind, which may be hidden. */
  private Thing packed(Entity thing) {
    Map<String, Object> values = new HashMap<>(by.valuesOf(thing));
    values.keySet().removeAll(LOCAL_KEYS);
    values.replaceAll(
        (key, value) ->
            value instanceof List<?> list
                ? list.stream().filter(it -> !strays(it)).toList()
                : value);
    values.values().removeIf(value -> value instanceof String id && staysBehind(id));
    return Thing.of(thing.id(), values);
  }

  private boolean strays(Object value) {
    return ID.matcher(value.toString())
        .results()
        .map(MatchResult::group)
        .anyMatch(this::staysBehind);
  }

  private boolean staysBehind(String id) {
    return ID.matcher(id).matches() && !found.containsKey(id) && who.scene().find(id).isPresent();
  }
}
