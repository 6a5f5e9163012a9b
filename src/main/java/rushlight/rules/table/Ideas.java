package rushlight.rules.table;

import java.util.List;
import rushlight.rules.Answer;
import rushlight.rules.Part;
import rushlight.rules.Question;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.Step;

/** A list to draw from, such as names. As a part, it makes itself known to the table. */
public record Ideas(String id, String title, List<String> builtIn) implements Part {
  /** Which lists does this game draw from? */
  public record All() implements Question.Which<Ideas> {}

  /** What is on this list at this table? */
  public record Entries(Scene scene, Ideas list) implements Question<List<String>> {
    @Override
    public List<String> atFirst() {
      return list.builtIn;
    }
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.adjust(All.class, (asked, soFar) -> Answer.and(soFar, List.of(this)));
  }

  public List<String> entries(Scene scene) {
    return scene.ask(new Entries(scene, this)).value();
  }

  /** One that is not among those taken, while any such is left. */
  public String draw(Step step, List<String> taken) {
    List<String> all = entries(step.scene());
    List<String> fresh = all.stream().filter(idea -> !taken.contains(idea)).toList();
    return step.pick(id, fresh.isEmpty() ? all : fresh);
  }

  public String draw(Step step) {
    return draw(step, List.of());
  }
}
