package rushlight.rules.random;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import rushlight.rules.Question;
import rushlight.rules.Scene;

/** Every table that can be rolled on just now, by name. The referee's own hide any others. */
public final class Shelf {
  private final Map<String, Supplier<Chart>> charts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Which tables come with this game? */
  public record Stock() implements Question.Which<Chart> {}

  public Shelf(Scene scene) {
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

  public Optional<Chart> find(String name) {
    return Optional.ofNullable(charts.get(name)).map(Supplier::get);
  }
}
