package rushlight.mechanics.rolltable;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import rushlight.engine.api.Question;
import rushlight.engine.state.Scene;

/** Every table that can be rolled on just now, by name. The referee's own hide any others. */
public final class AvailableTables {
  private final Map<String, Supplier<RollTable>> charts =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Which tables come with this game? */
  public record Stock() implements Question.Which<RollTable> {}

  public AvailableTables(Scene scene) {
    scene.ask(new Stock()).value().forEach(chart -> charts.put(chart.name(), () -> chart));
    for (OwnTable table : scene.all(OwnTable.KIND)) {
      charts.remove(table.name());
      charts.put(table.name(), table::chart);
    }
  }

  /** In alphabetical order. */
  public List<String> names() {
    return List.copyOf(charts.keySet());
  }

  public boolean has(String name) {
    return charts.containsKey(name);
  }

  public Optional<RollTable> find(String name) {
    return Optional.ofNullable(charts.get(name)).map(Supplier::get);
  }
}
