package rushlight.modules.words;

import rushlight.engine.api.Part;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Stat;
import rushlight.engine.state.Field;
import rushlight.engine.things.Creature;
import rushlight.modules.supplies.RiskDie;
import rushlight.modules.supplies.Sleepless;
import rushlight.text.Message;

/** The risk die that a patron lends. Whoever has one casts by faith. */
public final class Faith implements Part {
  public static final Field<Integer> DIE = Field.die("faith.die", "Faith");
  public static final Field<Integer> FULL = Field.die("faith.full", "Faith when full");
  public static final Field<String> PATRON = Field.line("faith.patron", "Patron");
  public static final Field<Boolean> OF_CHAOS = Field.flag("faith.ofChaos", "Deity of Chaos");

  @Override
  public void join(Rules.Builder rules) {
    Sleepless.afterGoodNight(rules, (step, who) -> step.set(who, DIE, who.get(FULL)));
    rules.describe(Creature.KIND, Faith::describe);
  }

  public static boolean isHeldBy(Creature who) {
    return who.get(FULL) > 0;
  }

  /** Steps a creature's Faith up for good, from nothing to a d4 at first. */
  public static void deepen(Step step, Creature who) {
    step.set(who, FULL, RiskDie.larger(who.get(FULL)));
    step.set(who, DIE, who.get(FULL));
    step.tell("{} has Faith of d{}", who, who.get(FULL));
  }

  private static void describe(Creature who, Sheet sheet) {
    if (isHeldBy(who)) {
      sheet.add(
          Panel.FIGURES,
          Stat.of(DIE)
              .note(
                  who.get(DIE) < who.get(FULL)
                      ? Message.of("d{} after a night", who.get(FULL))
                      : Message.NONE)
              .carded());
      sheet.add(Panel.MAGIC, PATRON, OF_CHAOS);
    }
    sheet.add(Panel.MORE, FULL);
  }
}
