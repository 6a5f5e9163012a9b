package rushlight.view;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import rushlight.game.Game;
import rushlight.rules.Entity;
import rushlight.rules.Scene;
import rushlight.rules.Sheet;
import rushlight.rules.State;

/**
 * A table's scene, and whatever has been built from it. Each thing is kept until a value that was
 * read in building it changes, so a hit on one character redraws only what shows that character.
 */
final class Memory {
  private static final int ROOM = Reads.hash("room", "");

  private final Scene scene;
  private final Map<Object, Kept> kept = new HashMap<>();
  private Map<Entity, Kept> sheets = new HashMap<>();
  private State state;
  private Room room;
  private Reads reading = new Reads();

  private record Kept(Object value, Reads reads) {}

  Memory(Game game, Room room) {
    this.state = game.state();
    this.room = room;
    this.scene =
        new Scene(game.rules(), () -> state, (thing, key) -> reading.add(Reads.hash(thing, key)));
  }

  /** Moves on to a later state, forgetting what it has put out of date. */
  void show(State later, Room laterRoom) {
    IntStream.Builder changes = IntStream.builder();
    later.differences(state, (thing, key) -> changes.add(Reads.hash(thing, key)));
    if (!laterRoom.equals(room)) {
      changes.add(ROOM);
    }
    int[] changed = changes.build().toArray();
    boolean reseated = !laterRoom.seats().equals(room.seats());
    boolean remixed = !scene.rules().in(later).equals(scene.rules());
    kept.values().removeIf(it -> reseated || remixed || it.reads.includeAny(changed));
    state = later;
    room = laterRoom;
    dropSheets();
  }

  Scene scene() {
    return scene;
  }

  Room room() {
    reading.add(ROOM);
    return room;
  }

  Sheet sheet(Entity thing) {
    return recall(sheets, thing, () -> scene.rules().describe(thing));
  }

  /** Sheets are only a step on the way to regions, and too large to keep for every open table. */
  void dropSheets() {
    sheets = new HashMap<>();
  }

  /** The key must name everything that {@code build} depends on besides the scene and the room. */
  <T> T keep(Supplier<T> build, Object... key) {
    return recall(kept, Arrays.asList(key), build);
  }

  @SuppressWarnings("unchecked") // A key is only ever used for one sort of value.
  private <K, T> T recall(Map<K, Kept> from, K key, Supplier<T> build) {
    Kept known = from.get(key);
    if (known == null) {
      Reads outer = reading;
      reading = new Reads();
      try {
        known = new Kept(build.get(), reading);
      } finally {
        reading = outer;
      }
      from.put(key, known);
    }
    reading.addAll(known.reads);
    return (T) known.value;
  }
}
