package rushlight.rulesets.osehouse;

import java.util.List;
import java.util.Optional;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Stat;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.things.Creature;
import rushlight.mechanics.saves.Attempt;
import rushlight.mechanics.saves.Edge;
import rushlight.mechanics.saves.Save;
import rushlight.mechanics.saves.Saves;
import rushlight.mechanics.talk.SheetScore;

/** The scores on the sheet, and the tests that anyone may make with them. */
final class SkillTests implements Part {
  private static final int SKILL_TAKES_OFF = 2;

  static final Field<Boolean> SKILLED = Field.flag("skilled", "A secondary skill applies (−2)");
  static final Field<Integer> HARDER = Field.number("harder", "Added to the roll", -10, 10);

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ROLLS,
        "Scores and skill tests",
        Rule.author("The scores are Physique, Dexterity, Comprehension and Charisma."),
        Rule.borrowed(
            "A score's modifier is −3 at 3, −2 to 5, −1 to 8, nothing to 12, +1 to 15, +2 to 17 and +3 at 18."),
        Rule.author(
            "There is no thief: anyone may try any skill, and passes on a d20 at or under the score."),
        Rule.author("Anyone can usually find a trap, and no simple roll disarms one."),
        Rule.borrowed("A 1 always passes a test, and a 20 always fails."),
        Rule.ruling("A secondary skill that applies takes 2 off the roll."));
    rules.adjust(
        Saves.Known.class,
        (asked, soFar) -> !asked.who().isPerson() ? soFar : Answer.and(soFar, Ability.ALL));
    rules.adjust(Saves.Favour.class, SkillTests::addReasons);
    rules.adjust(
        SheetScore.All.class,
        (asked, soFar) -> Answer.and(soFar, Lists.each(Ability.ALL, SkillTests::sheetScore)));
    rules.describe(Creature.KIND, SkillTests::describe);
  }

  private static SheetScore sheetScore(Ability ability) {
    return new SheetScore(
        ability.score(),
        ability == Ability.PHYS
            ? List.of(ability.spelling(), "Strength")
            : List.of(ability.spelling()),
        who -> Optional.of(new Dice.Flat(ability.modifier(who))));
  }

  static List<Field<?>> asks(Creature who, Ability ability) {
    List<Field<?>> asks = List.of(SKILLED, HARDER);
    return Fighter.canExert(who, ability) ? Lists.plus(asks, Fighter.EXERT) : asks;
  }

  static Save.Result roll(Step step, Attempt attempt, Edge edge) {
    Inputs chosen = attempt.inputs();
    Dice dice =
        edge.applyTo(Dice.d(20), false)
            .plus(chosen.get(HARDER))
            .plus(chosen.get(SKILLED) ? -SKILL_TAKES_OFF : 0);
    Roll roll =
        step.roll(
            attempt.who(), attempt.save().name(step.scene()), Fighter.exert(step, attempt, dice));
    int face = roll.faces().get(0);
    return new Save.Result(roll, face == 1 || (face < 20 && roll.total() <= attempt.target()));
  }

  /** Names what was taken off the roll, for the log. */
  private static Answer<Edge> addReasons(Saves.Favour asked, Answer<Edge> soFar) {
    Inputs chosen = asked.attempt().inputs();
    return soFar
        .when(chosen.get(SKILLED), soFar.value(), "secondary skill")
        .when(chosen.get(Fighter.EXERT), soFar.value(), "exertion");
  }

  private static void describe(Creature who, Sheet sheet) {
    if (!who.isPerson()) {
      return;
    }
    Panel panel = who.is(Creature.UNFINISHED) ? Making.SCORES : Panel.SCORES;
    for (Ability ability : Ability.ALL) {
      sheet.add(panel, Stat.of(ability.score()).note("{, signed}", ability.modifier(who)).carded());
    }
  }
}
