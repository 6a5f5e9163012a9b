package rushlight.rulesets.osehouse;

import java.util.List;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Stat;
import rushlight.engine.state.Field;
import rushlight.engine.things.Creature;
import rushlight.mechanics.saves.Against;
import rushlight.mechanics.saves.Attempt;
import rushlight.mechanics.saves.Edge;
import rushlight.mechanics.saves.Save;
import rushlight.mechanics.saves.Saves;
import rushlight.text.Message;

/** Puts the five saves on every sheet, and adds Charisma to them. */
final class SavingThrows implements Part {
  static final Field<Boolean> MAGIC_ONLY =
      Field.flag("osehouse.charismaAgainstMagic", "Charisma counts only against magic")
          .help("Otherwise its modifier is added to all five saves.");

  private static final Panel PANEL = new Panel("Saves", 27, Panel.Layout.BOXES);

  /** What is added to this saving throw? */
  record Bonus(Attempt attempt) implements Question.HowMany {}

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ROLLS,
        "Saves",
        Rule.borrowed(
            "There are saves against death, wands, paralysis, breath and spells. Roll a d20 at or over your class's number."),
        Rule.author("Charisma is your sense of self, and it modifies your saves."),
        Rule.ruling("It counts on all five.").when(MAGIC_ONLY, false),
        Rule.ruling("It counts against wands and spells, and any other save that a spell causes.")
            .when(MAGIC_ONLY, true));
    rules.options(Panel.HOUSE_RULES, MAGIC_ONLY);
    rules.adjust(Saves.Known.class, (asked, soFar) -> Answer.and(soFar, SavingThrow.ALL));
    rules.adjust(Saves.DangerMatters.class, (asked, soFar) -> soFar.becomes(true));
    rules.adjust(Bonus.class, SavingThrows::charisma);
    rules.adjust(Saves.Favour.class, SavingThrows::addReasons);
    rules.describe(Creature.KIND, SavingThrows::describe);
  }

  private static Answer<Integer> charisma(Bonus asked, Answer<Integer> soFar) {
    Attempt attempt = asked.attempt();
    boolean magic =
        attempt.against() == Against.SPELL
            || List.<Save>of(SavingThrow.WANDS, SavingThrow.SPELLS).contains(attempt.save());
    boolean counts = magic || !attempt.who().scene().option(MAGIC_ONLY);
    return counts ? Ability.CHA.addTo(soFar, attempt.who()) : soFar;
  }

  /** Names what was added to the roll, for the log. */
  private static Answer<Edge> addReasons(Saves.Favour asked, Answer<Edge> soFar) {
    Attempt attempt = asked.attempt();
    Message why = attempt.who().scene().ask(new Bonus(attempt)).why();
    return soFar.when(attempt.save() instanceof SavingThrow && !why.isEmpty(), soFar.value(), why);
  }

  private static void describe(Creature who, Sheet sheet) {
    if (ArrangingScores.isUnderWay(who)) {
      return;
    }
    for (SavingThrow save : SavingThrow.ALL) {
      sheet.add(
          PANEL,
          CharacterClass.of(who).isEmpty()
              ? Stat.of(save.own())
              : Stat.derived(save.label(), save.target(who)).keyed(save.id()));
    }
    if (Ability.CHA.modifier(who) != 0) {

      sheet.note(
          PANEL,
          who.scene().option(MAGIC_ONLY)
              ? "{} {, signed} against magic"
              : "{} {, signed} to each roll",
          Ability.CHA.brief(who.scene()),
          Ability.CHA.modifier(who));
    }
  }
}
