package rushlight.modules.karma;

import java.util.List;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Row;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.saves.RollCall;
import rushlight.text.Message;

/** The referee gives Karma for whatever they like. */
public final class KarmaAwards implements Part {
  private static final Panel PANEL = new Panel("Karma", 40, Panel.Layout.LINES);

  public static final Field<Integer> POINTS = Field.number("points", "Karma each", 1, 99);
  public static final Field<String> REASON = Field.line("reason", "What for").help("the snacks");
  public static final Move<Party> AWARD =
      Move.of("karma.award", Party.KIND, KarmaAwards::offer, KarmaAwards::award);

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ROLLS,
        "Karma awards",
        Rule.author(
            "The referee can award Karma for anything, from fine play to feeding the table."));
    rules.moves(AWARD);
    rules.describe(Party.KIND, KarmaAwards::describe);
  }

  private static List<Form> offer(Party party, Viewer by) {
    return Form.of("Award Karma")
        .ask(RollCall.ofCharacters(party.scene()).field(), POINTS, REASON)
        .in(PANEL)
        .when(!party.characters().isEmpty());
  }

  private static void award(Step step, Party party, Inputs inputs) {
    List<Creature> earners = RollCall.ofCharacters(step.scene()).chosen(inputs);
    earners.forEach(who -> step.add(who, Karma.POINTS, inputs.get(POINTS)));
    String reason = inputs.get(REASON);
    step.tell(
        LogText.of(
                reason.isEmpty() ? "{} Karma to {}" : "{} Karma to {}, for {}",
                inputs.get(POINTS),
                earners,
                reason)
            .good());
  }

  private static void describe(Party party, Sheet sheet) {
    party
        .characters()
        .forEach(
            who ->
                sheet.add(
                    PANEL,
                    new Row(
                        "karma " + who.id(),
                        who.title(),
                        Message.of("{} Karma", who.get(Karma.POINTS)),
                        null,
                        false)));
  }
}
