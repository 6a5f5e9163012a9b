package rushlight.rulesets.osehouse;

import java.util.List;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Stat;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.saves.RollCall;
import rushlight.modules.bx.Experience;
import rushlight.modules.bx.Levels;
import rushlight.text.Message;

/** XP at the rate that Comprehension allows, and what a level brings. */
final class Advancement implements Part {
  private static final int DISCOVERY_A_LEVEL = 50;

  /** In hundredths, for COMP modifiers of −2 or worse, −1, 0, +1, and +2 or better. */
  private static final List<Integer> HUMAN_RATES = List.of(-20, -10, 0, 5, 10);

  private static final List<Integer> OTHER_RATES = List.of(-30, -20, 0, 0, 5);

  static final Move<Party> DISCOVER =
      Move.of("osehouse.discovery", Party.KIND, Advancement::offer, Advancement::discover)
          .at(Move.Place.AWARD);

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ADVANCEMENT,
        "Learning and growing",
        Rule.borrowed(
            "A silver piece is worth 1 XP, and a notable discovery 50 for each of your levels."),
        Rule.author(
            "Comprehension speeds or slows your XP, and non-humans learn more slowly. A new score never changes XP already earned."),
        Rule.borrowed(
            "A human has −20% up to COMP 5, −10% to 8, +5% from 13 and +10% from 16, rounded down."),
        Rule.ruling("A non-human has −30% up to COMP 5, −20% to 8 and +5% from 16."),
        Rule.author("At each level, roll a d6 for each score. A 6 raises it by 1, at once."),
        Rule.ruling("Roll these before your hit dice. No score goes over 18."));
    rules.moves(DISCOVER);
    rules.adjust(
        Levels.Table.class,
        (asked, soFar) ->
            soFar.becomes(CharacterClass.of(asked.who()).map(CharacterClass::levels)));
    rules.adjust(Experience.Earned.class, Advancement::earned);
    rules.after(Levels.Gained.class, Advancement::grow);
    rules.describe(Creature.KIND, Advancement::describe);
  }

  private static int rate(Creature who) {
    int column = Math.max(-2, Math.min(2, Ability.COMP.modifier(who))) + 2;
    return (CharacterClass.isHuman(who) ? HUMAN_RATES : OTHER_RATES).get(column);
  }

  private static Answer<Integer> earned(Experience.Earned asked, Answer<Integer> soFar) {
    int rate = rate(asked.who());
    int earned = (int) (soFar.value() * (100L + rate) / 100);
    return soFar.when(
        rate != 0, earned, "{} {, signed}%", Ability.COMP.brief(asked.who().scene()), rate);
  }

  private static List<Form> offer(Party party, Viewer by) {
    return Form.of("Discovery XP")
        .ask(RollCall.ofMembers(party.scene()).field(), Experience.REASON)
        .hint("{} XP for each of their levels", DISCOVERY_A_LEVEL)
        .when(!party.members().isEmpty() && !party.scene().fight().isOn());
  }

  private static void discover(Step step, Party party, Inputs inputs) {
    String what = inputs.get(Experience.REASON);
    step.tell(
        what.isEmpty()
            ? Message.of("A notable discovery")
            : Message.of("A notable discovery: {}", what));
    for (Creature who : RollCall.ofMembers(step.scene()).chosen(inputs)) {
      if (who.isPerson()) {
        int share = who.get(Creature.SHARE);
        Experience.give(step, who, DISCOVERY_A_LEVEL * who.get(Levels.LEVEL) * share / 100);
      }
    }
  }

  private static void grow(Step step, Levels.Gained gained) {
    Creature who = gained.who();
    List<LogText> rolls = Lists.each(Ability.ALL, ability -> rollToRaise(step, who, ability));
    step.tell("Each score rises on a 6: {}", Message.joined(", ", rolls));
    HitPoints.roll(step, who, gained.level());
  }

  private static LogText rollToRaise(Step step, Creature who, Ability ability) {
    Roll roll = step.roll(who, ability.title(step.scene()), Dice.d(6));
    if (roll.total() < 6 || ability.of(who) == Ability.TOP) {
      return LogText.of("{} {}", ability.brief(step.scene()), roll);
    }
    step.add(who, ability.score(), 1);
    return LogText.of("{} {} rises to {}", ability.brief(step.scene()), roll, ability.of(who));
  }

  private static void describe(Creature who, Sheet sheet) {
    CharacterClass.of(who)
        .ifPresent(
            characterClass -> {
              sheet.caption("{} {}", characterClass.name(), who.get(Levels.LEVEL));
              if (rate(who) != 0) {
                sheet.add(
                    Panel.ADVANCEMENT,
                    Stat.derived(Message.of("XP rate"), Message.of("{, signed}%", rate(who))));
              }
            });
  }
}
