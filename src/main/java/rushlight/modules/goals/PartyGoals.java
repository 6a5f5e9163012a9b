package rushlight.modules.goals;

import java.util.List;
import rushlight.engine.api.Form;
import rushlight.engine.api.Happening;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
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
import rushlight.engine.things.Party;
import rushlight.mechanics.saves.RollCall;
import rushlight.text.Message;

/**
 * What the party has set out to do. Parts that react to {@link Achieved} decide what a goal brings.
 */
public final class PartyGoals implements Part {
  private static final int MOST = 50;
  private static final Panel PANEL = new Panel("Goals", 30, Panel.Layout.LINES);

  public static final Field<String> AIM =
      Field.line("aim", "Goal").help("find who drowned the abbey");
  public static final Move<Party> SET =
      Move.of(
              "goal.share",
              Party.KIND,
              (party, by) -> Form.of("Set a party goal").ask(AIM).in(PANEL).always(),
              PartyGoals::set)
          .forAnyone();
  public static final Move<Goal> COMPLETE =
      Move.of("goal.complete", Goal.KIND, PartyGoals::offerComplete, PartyGoals::complete)
          .forReferee()
          .at(Move.Place.LINE);
  private static final Move<Goal> ABANDON =
      Move.of(
              "goal.abandon",
              Goal.KIND,
              (goal, by) -> Form.of("Give up").when(goal.isShared() || by.runs(goal)),
              PartyGoals::abandon)
          .forAnyone()
          .at(Move.Place.LINE);

  /** Does it matter in this game who took part in a goal? */
  record Counted() implements Question.YesOrNo {}

  /** A character has had a part in completing a goal. */
  record Achieved(Creature who) implements Happening {}

  @Override
  public void join(Rules.Builder rules) {
    rules.kind(Goal.KIND);
    rules.moves(SET, COMPLETE, ABANDON);
    rules.describe(Party.KIND, PartyGoals::describe);
  }

  private static void set(Step step, Party party, Inputs inputs) {
    Refusal.unless(
        Goal.shared(step.scene()).size() < MOST, "The party can have {} goals at most.", MOST);
    step.tell("The party sets a goal: {}", step.create(Goal.KIND, inputs.required(AIM)));
  }

  private static List<Form> offerComplete(Goal goal, Viewer by) {
    Form form = Form.of("Complete");
    return goal.isShared() && goal.scene().ask(new Counted()).value()
        ? form.ask(RollCall.ofCharacters(goal.scene()).field()).look(Form.Look.SPLIT).always()
        : form.when(isLive(goal));
  }

  private static void complete(Step step, Goal goal, Inputs inputs) {
    List<Creature> achievers =
        goal.bearer()
            .map(List::of)
            .orElseGet(() -> RollCall.ofCharacters(step.scene()).chosen(inputs));
    step.tell(LogText.of("Goal complete: {}", goal).good());
    step.remove(goal);
    achievers.forEach(who -> step.raise(new Achieved(who)));
  }

  private static void abandon(Step step, Goal goal, Inputs none) {
    step.tell("Goal given up: {}", goal);
    step.remove(goal);
  }

  private static boolean isLive(Goal goal) {
    return goal.bearer().map(Creature::isInPlay).orElse(true);
  }

  private static void describe(Party party, Sheet sheet) {
    if (party.scene().ask(new Counted()).value()) {
      sheet.keepAtHand(PANEL);
    }
    party.scene().all(Goal.KIND).stream()
        .filter(PartyGoals::isLive)
        .forEach(
            goal ->
                sheet.add(
                    PANEL,
                    Row.of(
                        goal,
                        goal.bearer().map(Creature::asMessage).orElse(Message.of("everyone")))));
  }
}
