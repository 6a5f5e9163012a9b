package rushlight.rulesets.harrow;

import java.util.List;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Row;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.text.Message;

/** Writes features on a sheet, and takes them off. */
final class Features implements Part {
  private static final int MOST = 40;

  static final Field<String> NAME = Field.line("name", "Feature").help("Cornered rat");
  static final Move<Creature> ADD =
      Move.of("harrow.addFeature", Creature.KIND, Features::offer, Features::add);

  @Override
  public void join(Rules.Builder rules) {
    rules.kind(Feature.KIND);
    rules.moves(
        ADD,
        Move.of(
            "harrow.removeFeature",
            Feature.KIND,
            (feature, by) -> Form.of("Remove").always(),
            Features::remove));
    rules.describe(Creature.KIND, Features::describe);
    rules.describe(Feature.KIND, (feature, sheet) -> sheet.add(Item.PROPERTIES, Feature.DOES));
  }

  private static List<Form> offer(Creature who, Viewer by) {
    return Form.of("Add a feature")
        .ask(NAME, Feature.DOES, WhileWounded.NOTE, WhileWounded.EFFECT)
        .in(Panel.FEATURES)
        .always();
  }

  private static void add(Step step, Creature who, Inputs inputs) {
    Refusal.unless(
        who.held(Feature.KIND).size() < MOST, "{} can have {} features at most.", who, MOST);
    Feature feature = step.create(Feature.KIND, inputs.required(NAME), who);
    step.set(feature, Feature.DOES, inputs.get(Feature.DOES));
    step.set(feature, WhileWounded.NOTE, inputs.get(WhileWounded.NOTE));
    step.set(feature, WhileWounded.EFFECT, inputs.get(WhileWounded.EFFECT));
    step.tell(LogText.of("{} gains {}", who, feature).numbersOf(who));
  }

  private static void remove(Step step, Feature feature, Inputs none) {
    step.tell(
        LogText.of("{} loses {}", feature.bearer().orElseThrow(), feature).numbersOf(feature));
    step.remove(feature);
  }

  private static void describe(Creature who, Sheet sheet) {
    for (Feature feature : who.held(Feature.KIND)) {
      Message detail = Message.commas(feature.get(Feature.DOES), WhileWounded.detail(feature));
      sheet.add(Panel.FEATURES, Row.of(feature, detail).marked(WhileWounded.isInForce(feature)));
    }
  }
}
