package rushlight.files;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Group;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.combat.Attack;
import rushlight.mechanics.journal.Handout;
import rushlight.mechanics.journal.Night;
import rushlight.mechanics.journal.Writing;
import rushlight.mechanics.loot.Hoard;
import rushlight.mechanics.prep.Band;
import rushlight.mechanics.prep.Encounter;
import rushlight.mechanics.rolltable.OwnTable;
import rushlight.mechanics.time.Countdowns;
import rushlight.modules.mixer.Track;

/** A character and all that goes with them, as far as one seat may know it. */
final class CharacterBundle {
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

  CharacterBundle(Creature who, Viewer by) {
    this.who = who;
    this.by = by;
    gather(who);
    // A hireling or a spell has no holder, but itself says whose it is.
    Stream.concat(followers(), listed())
        .filter(thing -> by.valuesOf(thing).values().stream().anyMatch(found::containsKey))
        .toList()
        .forEach(this::gather);
  }

  static boolean isPortable(String kind) {
    return !LOCAL_KINDS.contains(kind) && !ExportedThing.SINGLETONS.contains(kind);
  }

  static boolean isLocal(String key) {
    return LOCAL_KEYS.contains(key);
  }

  /** The character first. */
  List<ExportedThing> things() {
    Stream<String> rest =
        ExportedThing.inOrder(who.scene().state(), found.keySet())
            .filter(id -> !id.equals(who.id()));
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
    if (by.reads(thing) && isPortable(thing.kind())) {
      found.put(thing.id(), thing);
      thing.held().forEach(this::gather);
    }
  }

  /** Leaves out every reference to a thing that is not exported, since that may be hidden. */
  private ExportedThing packed(Entity thing) {
    Map<String, Object> values = new HashMap<>(by.valuesOf(thing));
    values.keySet().removeAll(LOCAL_KEYS);
    values.replaceAll(
        (key, value) ->
            value instanceof List<?> list
                ? list.stream().filter(it -> !mentionsExcluded(it)).toList()
                : value);
    values.values().removeIf(value -> value instanceof String id && isExcluded(id));
    return ExportedThing.of(thing.id(), values);
  }

  private boolean mentionsExcluded(Object value) {
    return ID.matcher(value.toString())
        .results()
        .map(MatchResult::group)
        .anyMatch(this::isExcluded);
  }

  private boolean isExcluded(String id) {
    return ID.matcher(id).matches() && !found.containsKey(id) && who.scene().find(id).isPresent();
  }
}
