package rushlight.rules.table;

import java.util.List;
import rushlight.rules.Answer;
import rushlight.rules.Part;
import rushlight.rules.Question;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.Step;
import rushlight.rules.random.Chart;
import rushlight.rules.random.Consultation;
import rushlight.rules.random.Shelf;

/**
 * A list to draw from, such as names. As a part, it makes itself known to the table, whose referee
 * may put a table of their own in its place.
 */
public record Ideas(String id, Chart builtIn) implements Part {
  /** Which lists does this game draw from? */
  public record All() implements Question.Which<Ideas> {}

  /** What is on this list at this table? */
  public record Entries(Scene scene, Ideas list) implements Question<Chart> {
    @Override
    public Chart atFirst() {
      return list.builtIn;
    }
  }

  public Ideas(String id, String title, List<String> builtIn) {
    this(id, Chart.of(title, builtIn));
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.adjust(All.class, (asked, soFar) -> Answer.and(soFar, List.of(this)));
    rules.adjust(Shelf.Stock.class, (asked, soFar) -> Answer.and(soFar, List.of(builtIn)));
  }

  public String title() {
    return builtIn.name();
  }

  public Chart chart(Scene scene) {
    return scene.ask(new Entries(scene, this)).value();
  }

  public List<String> entries(Scene scene) {
    return chart(scene).entries();
  }

  /** One that is not among those taken, while any such is left. */
  public String draw(Step step, List<String> taken) {
    Chart chart = chart(step.scene());
    List<String> fresh = chart.entries().stream().filter(idea -> !taken.contains(idea)).toList();
    List<String> open = fresh.isEmpty() ? chart.entries() : fresh;
    if (chart.equals(builtIn)) {
      return step.pick(id, open);
    }
    String rolled = Consultation.draw(step, chart);
    String idea = open.contains(rolled) ? rolled : step.pick(id, open);
    // The dice in an entry that was kept from the game's own list are part of its rule.
    return builtIn.entries().contains(idea) ? idea : Consultation.fill(step, chart, idea);
  }

  public String draw(Step step) {
    return draw(step, List.of());
  }
}
