package rushlight.files;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import rushlight.engine.api.Refusal;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Clock;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.mechanics.creature.Importing;
import rushlight.text.Message;

/**
 * A character in a file.
 *
 * @param time the game time at which it was written
 * @param things the character, then what goes with them
 */
record CharacterFile(
    String ruleset, int time, List<ExportedThing> things, List<String> unknownKeys) {
  private static final int MOST_THINGS = 500;
  private static final int MOST_VALUES = 5000;

  static CharacterFile of(Creature who, Viewer by, String ruleset) {
    return new CharacterFile(
        ruleset, who.scene().clock().now(), new CharacterBundle(who, by).things(), List.of());
  }

  static CharacterFile read(JsonFile file) {
    Map<String, String> headings = FileFormat.CHARACTER.headings(file);
    Message tooLarge =
        Message.of(
            "A character can have {} things, {} values and {} characters of text at most.",
            MOST_THINGS,
            MOST_VALUES,
            Importing.LONGEST_FILE);
    List<ExportedThing> things =
        file.all(
            FileFormat.THINGS,
            ExportedThing.class,
            new ReadBudget(Importing.LONGEST_FILE, tooLarge));
    Refusal.unless(
        things.size() <= MOST_THINGS
            && things.stream().mapToInt(it -> it.values().size()).sum() <= MOST_VALUES,
        tooLarge);
    ExportedThing.check(things);
    checkWhose(things);
    return new CharacterFile(
        headings.getOrDefault("ruleset", ""),
        Clock.NOW.type().parse(headings.getOrDefault("time", ""), Message.of("The file's “time”")),
        things,
        FileFormat.CHARACTER.unknown(headings));
  }

  /** With each picture that {@code find} has. It closes the stream. */
  void write(OutputStream out, Function<String, Optional<byte[]>> find) throws IOException {
    try (JsonGenerator json = FileFormat.CHARACTER.begin(out, ruleset)) {
      json.writeNumberField("time", time);
      for (String key : unknownKeys) {
        json.writeNullField(key);
      }
      FileFormat.list(json, FileFormat.THINGS, things.stream());
      FileFormat.pictures(json, things, find);
      json.writeEndObject();
    }
  }

  private static void checkWhose(List<ExportedThing> things) {
    Refusal.unless(
        !things.isEmpty()
            && things.get(0).kind().equals(Creature.KIND.name())
            && things.get(0).holder().isEmpty()
            && !things.get(0).values().getOrDefault(Entity.NAME.key(), "").equals(""),
        "The first of the file's “things” must be a creature, with a name and no holder.");
    for (ExportedThing thing : things) {
      Refusal.unless(
          CharacterBundle.ID.matcher(thing.id()).matches(),
          "{} needs an id such as x4k2p9.",
          thing);
      Refusal.unless(
          CharacterBundle.isPortable(thing.kind())
              && !ExportedThing.SINGLETONS.contains(thing.holder()),
          "{} cannot belong to a character.",
          thing);
      Refusal.unless(
          !thing.kind().equals(Item.KIND.name()) || !thing.holder().isEmpty(),
          "{} needs a holder.",
          thing);
    }
  }
}
