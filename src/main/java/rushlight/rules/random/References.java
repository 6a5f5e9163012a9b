package rushlight.rules.random;

import java.util.List;
import java.util.Optional;
import rushlight.rules.Lists;
import rushlight.rules.Refusal;
import rushlight.rules.Scene;
import rushlight.rules.Step;

/** The places where the referee's tables name one table in square brackets. */
public record References(String name) {
  public List<OwnTable> tablesIn(Scene scene) {
    return Lists.those(
        scene.all(OwnTable.KIND),
        table ->
            table.chart().entries().stream()
                .anyMatch(result -> Insert.in(result).stream().anyMatch(this::isOne)));
  }

  /** Points them at the table's new name, and gives the tables that were changed. */
  public List<OwnTable> rename(Step step, String newName) {
    List<OwnTable> tables = tablesIn(step.scene());
    Refusal.unless(
        tables.isEmpty() || !newName.matches(".*[\\[\\]].*"),
        "Other tables refer to this one, so its name cannot have square brackets in it.");
    for (OwnTable table : tables) {
      Chart chart = table.chart();
      List<Chart.Result> results =
          Lists.each(
              chart.results(),
              it -> new Chart.Result(it.from(), it.to(), renamed(it.text(), newName)));
      table.write(step, new Chart(chart.name(), chart.notation(), results));
    }
    return tables;
  }

  private String renamed(String result, String newName) {
    return Insert.replaced(
        result, insert -> isOne(insert) ? Optional.of("[" + newName + "]") : Optional.empty());
  }

  private boolean isOne(Insert insert) {
    return insert.bracketed() && insert.text().equalsIgnoreCase(name);
  }
}
