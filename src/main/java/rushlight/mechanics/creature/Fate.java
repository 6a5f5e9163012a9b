package rushlight.mechanics.creature;

import java.util.Locale;
import rushlight.engine.api.Happening;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Tag;
import rushlight.engine.state.Field;
import rushlight.engine.text.Tone;
import rushlight.engine.text.Words;
import rushlight.engine.things.Clock;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prompt;
import rushlight.text.Message;

/** Falling, dying and getting up again. Each game decides when. */
public final class Fate implements Part {
  /** On a foe that got away, with whatever it carried. */
  public static final Field<Boolean> FLED = Field.flag("fled", "Fled");

  public static final Field<Integer> FELL_AT = Clock.moment("fate.fellAt");
  public static final Field<String> CAUSE = Field.line("fate.cause", "Cause of death");

  /** A creature that was up is now down, out or dead. */
  public record Felled(Creature who) implements Happening {}

  public record Died(Creature who) implements Happening {}

  /** What does this game call a character who is down? The reasons say what comes next. */
  public record Plight(Creature who) implements Question<String> {
    @Override
    public String atFirst() {
      return "Down";
    }
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.describe(Creature.KIND, Fate::describe);
    rules.after(Happening.Changed.class, (step, changed) -> keepTime(step, changed.who()));
  }

  /** A character goes down, as of the given game time; a foe is out of the fight. */
  public static void fall(Step step, Creature who, int since) {
    if (!who.isUp()) {
      return;
    }
    step.set(who, Creature.FOOTING, who.isFoe() ? Creature.Footing.OUT : Creature.Footing.DOWN);
    step.set(who, FELL_AT, since);
    step.tell(Words.of("{} is {}", who, state(who).toLowerCase(Locale.ROOT)).harm());
    step.raise(new Felled(who));
  }

  /** {@code cause} finishes the sentence "X dies", as "of their wounds" does. */
  public static void die(Step step, Creature who, String cause) {
    boolean wasUp = who.isUp();
    if (who.isDead()) {
      return;
    }
    step.set(who, Creature.FOOTING, Creature.Footing.DEAD);
    step.set(who, CAUSE, cause);
    who.held(Prompt.KIND).forEach(step::remove);
    step.tell(Words.of("{} dies {}", who, cause).harm());
    if (wasUp) {
      step.raise(new Felled(who));
    }
    step.raise(new Died(who));
  }

  public static void rise(Step step, Creature who) {
    step.set(who, Creature.FOOTING, Creature.Footing.UP);
    step.tell(Words.of("{} is back on their feet", who).good());
  }

  /** The referee can also put someone down, or get them up, by hand. */
  private static void keepTime(Step step, Creature who) {
    if (!who.isDown() || who.get(FELL_AT) == 0) {
      step.set(who, FELL_AT, who.isDown() ? step.moment().time() : 0);
    }
  }

  private static String state(Creature who) {
    return who.isDown() ? who.ask(new Plight(who)) : who.get(Creature.FOOTING).label().todo();
  }

  private static void describe(Creature who, Sheet sheet) {
    sheet.add(Panel.MORE, Creature.FOOTING);
    if (!who.isUp()) {
      String why = who.isDown() ? who.scene().ask(new Plight(who)).why().todo() : "";
      String state = who.is(FLED) && !who.isDead() ? FLED.label().todo() : state(who);
      sheet.tag(Tag.of(Message.todo(state), Tone.HARM, Message.todo(why)).seen(Tag.Seen.BY_ALL));
    }
  }
}
