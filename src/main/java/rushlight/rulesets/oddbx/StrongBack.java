package rushlight.rulesets.oddbx;

import rushlight.rules.Answer;
import rushlight.rules.Chapter;
import rushlight.rules.Creature;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Rule;
import rushlight.rules.Rules;
import rushlight.rules.Sheet;
import rushlight.rules.Stat;
import rushlight.rules.parts.odd.Slots;

/** The strong have more than ten slots. */
final class StrongBack implements Part {
  private static final int ORDINARY = 10;

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.GEAR,
        "Carrying more",
        Rule.author("You have one more slot for every two full points of STR above 10."),
        Rule.ruling("That is your maximum STR, so a wound does not shrink your pack."));
    rules.adjust(
        Slots.Capacity.class,
        (asked, soFar) ->
            Answer.plus(
                soFar,
                Math.max(0, asked.who().get(OddBx.STR.most()) - ORDINARY) / 2,
                OddBx.STR.label(asked.who().scene())));
    rules.describe(Creature.KIND, StrongBack::describe);
  }

  private static void describe(Creature who, Sheet sheet) {
    if (!who.isFoe()) {
      sheet.add(Panel.FIGURES, Stat.derived("Free slots", Slots.free(who)).brief("Free").carded());
    }
  }
}
