package rushlight.rulesets.osehouse;

import com.google.errorprone.annotations.CompileTimeConstant;
import rushlight.engine.sheet.Stat;
import rushlight.engine.state.Field;
import rushlight.engine.text.Labelled;
import rushlight.engine.things.Creature;
import rushlight.text.Message;

/** What a character is by nature, which is no matter of morals. */
enum Alignment implements Labelled {
  NEUTRAL("between Law and Chaos, as nearly all mortals are"),
  TRUE_NEUTRAL("keeps the balance between Law and Chaos"),
  LAWFUL("has a part in a fixed design, and does not know which"),
  CHAOTIC("touched by magic, which wears everything away");

  static final Field<Alignment> FIELD =
      Field.choice("osehouse.alignment", "Alignment", NEUTRAL).refereeOnly();

  @CompileTimeConstant private final String meaning;

  Alignment(@CompileTimeConstant String meaning) {
    this.meaning = meaning;
  }

  static Stat of(Creature who) {
    return Stat.of(FIELD).note(who.get(FIELD).meaning());
  }

  private Message meaning() {
    return Message.of(meaning);
  }
}
