package rushlight.mechanics.rolltable;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import rushlight.engine.api.Question;
import rushlight.engine.state.Scene;

/** Every table that can be rolled on just now, by name. The referee's own override the game's. */
public final class AvailableTables {
  private final Map<String, Supplier<RollTable>> tables =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Which tables come with this game? */
  public record BuiltIn() implements Question.Which<RollTable> {}

  public AvailableTables(Scene scene) {
    scene.ask(new BuiltIn()).value().forEach(it -> tables.put(it.name(), () -> it));
    for (OwnTable table : scene.all(OwnTable.KIND)) {
      tables.remove(table.name());
      tables.put(table.name(), table::rollTable);
    }
  }

  /** In alphabetical order. */
  public List<String> names() {
    return List.copyOf(tables.keySet());
  }

  public boolean has(String name) {
    return tables.containsKey(name);
  }

  public Optional<RollTable> find(String name) {
    return Optional.ofNullable(tables.get(name)).map(Supplier::get);
  }
}
