package rushlight.mechanics.party;

import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Ranks;
import rushlight.mechanics.creature.Characters;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.monster.Monster;

/** Makes a character of a hireling. */
public final class Promotion implements Part {
  /** Set on a hireling who was made as a character is, and so has nothing more to roll. */
  static final Field<Boolean> ROLLED_UP = Field.flag("service.rolledUp", "Rolled up");

  private static final Move<Creature> PROMOTE =
      Move.of("service.promote", Creature.KIND, Promotion::offer, Promotion::promote);

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ADVENTURING,
        "Promotion",
        Rule.ruling(
            "A hireling who becomes a character keeps their name, gear, coins and XP, and takes a full share and no wage."),
        Rule.ruling(
            "Unless they were hired as an adventurer, the rest is rolled as for any new character."));
    rules.moves(PROMOTE);
  }

  /** Replaces a monster's numbers with those of a new character. */
  static void rollUp(Step step, Creature who, boolean atRandom) {
    step.set(who, Vitals.MOST_HP, 0);
    step.set(who, Vitals.HP, 0);
    step.set(who, Monster.HIT_DICE, 0);
    step.set(who, Monster.LARGE, false);
    Characters.make(step, who, atRandom);
  }

  private static List<Form> offer(Creature who, Viewer by) {
    Form form = Form.of("Make a character of them").in(Service.PANEL);
    Field<Boolean> atRandom =
        Characters.AT_RANDOM.labelled("Roll everything at once").starting(true);
    return (who.is(ROLLED_UP) ? form : form.ask(atRandom))
        .when(who.get(Creature.ROLE) == Creature.Role.HIRELING && who.canAct() && !who.owes());
  }

  private static void promote(Step step, Creature who, Inputs inputs) {
    step.set(who, Creature.ROLE, Creature.Role.CHARACTER);
    Stream.of(Creature.SHARE, Wages.WAGE).forEach(field -> step.set(who, field, field.initial()));
    step.set(who, Service.MASTER, "");
    step.set(who, Creature.HANGS_BACK, false);
    step.tell(LogText.of("{} is a hireling no longer", who).good());
    if (!who.is(ROLLED_UP)) {
      rollUp(step, who, inputs.get(Characters.AT_RANDOM));
    }
    step.scene().rules().welcome(step, who);
    if (who.isInPlay()) {
      Ranks.fallIn(step, who);
    } else {
      Ranks.fallOut(step, who);
    }
  }
}
