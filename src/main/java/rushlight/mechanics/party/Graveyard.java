package rushlight.mechanics.party;

import java.util.Comparator;
import java.util.List;
import rushlight.engine.api.Happening;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.things.Clock;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.creature.Fate;
import rushlight.text.Message;

/** What is remembered of the party's dead. */
public final class Graveyard implements Part {
  private static final Panel GRAVE = new Panel("Grave", 5, Panel.Layout.LINES);
  private static final int MOST_FOES_NAMED = 2;
  private static final Field<Integer> DIED_AT = Clock.moment("grave.diedAt");

  public static final Field<String> EPITAPH = Field.line("grave.epitaph", "Epitaph");

  @Override
  public void join(Rules.Builder rules) {
    rules.after(Fate.Died.class, (step, died) -> addFoesToCause(step, died.who()));
    rules.after(Happening.Changed.class, (step, changed) -> updateDiedAt(step, changed.who()));
    rules.describe(Creature.KIND, Graveyard::describe);
  }

  /** The latest first. */
  public static List<Creature> of(Party party) {
    return party.everyone().stream()
        .filter(Creature::isDead)
        .sorted(Comparator.comparing(who -> -who.get(DIED_AT)))
        .toList();
  }

  public static int dayOfDeath(Creature who) {
    return who.get(DIED_AT) / Clock.DAY + 1;
  }

  private static void addFoesToCause(Step step, Creature who) {
    List<String> foes =
        step.scene().fight().foes().stream()
            .filter(foe -> !foe.isHidden() && foe.isUp())
            .map(foe -> foe.get(Entity.NAME))
            .distinct()
            .limit(MOST_FOES_NAMED)
            .toList();
    if (!who.isFoe() && step.scene().fight().includes(who) && !foes.isEmpty()) {
      step.set(who, Fate.CAUSE, Message.of("{} (against {})", who.get(Fate.CAUSE), foes));
    }
  }

  /** The referee can also kill, or raise the dead, by hand. */
  private static void updateDiedAt(Step step, Creature who) {
    if (!who.isFoe() && who.isDead() == (who.get(DIED_AT) == 0)) {
      step.set(who, DIED_AT, who.isDead() ? step.scene().clock().now() : 0);
    }
  }

  private static void describe(Creature who, Sheet sheet) {
    if (!who.isFoe() && who.isDead()) {
      sheet.add(GRAVE, Fate.CAUSE, EPITAPH);
    }
  }
}
