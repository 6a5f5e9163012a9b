package rushlight.rulesets.oddbx;

import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Stat;
import rushlight.engine.things.Creature;
import rushlight.modules.odd.Slots;
import rushlight.text.Message;

/** The strong have more than ten slots. */
final class StrengthSlots implements Part {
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
                asked.who().scene().label(OddBx.STR.now())));
    rules.describe(Creature.KIND, StrengthSlots::describe);
  }

  private static void describe(Creature who, Sheet sheet) {
    if (!who.isFoe()) {
      sheet.add(
          Panel.FIGURES,
          Stat.derived(Message.of("Free slots"), Slots.free(who)).brief("Free").carded());
    }
  }
}
