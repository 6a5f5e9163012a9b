package rushlight.rulesets.harrow;

import rushlight.rules.Answer;
import rushlight.rules.Chapter;
import rushlight.rules.Creature;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Rule;
import rushlight.rules.Rules;
import rushlight.rules.Sheet;
import rushlight.rules.Stat;
import rushlight.rules.table.Saves;

/** Might, Finesse and Charisma, on the sheet and as saves. */
final class Abilities implements Part {
  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ROLLS,
        "Saves",
        Rule.borrowed("Might, Finesse and Charisma are each a die."),
        Rule.author("To save, roll the ability's die. It passes on 3 or more."),
        Rule.borrowed("An impaired save rolls a d4 in its place, and an enhanced one a d12."));
    rules.adjust(Saves.Known.class, (asked, soFar) -> Answer.and(soFar, Ability.ALL));
    rules.describe(Creature.KIND, Abilities::describe);
  }

  private static void describe(Creature who, Sheet sheet) {
    for (Ability ability : Ability.ALL) {
      Stat stat = Stat.of(ability.die());
      sheet.add(Panel.SCORES, who.isFoe() ? stat : stat.carded());
    }
  }
}
