package rushlight.modules.words;

import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Creature;
import rushlight.text.Message;

/** A spell that its caster has made of magic words. It keeps its cost, to be cast again. */
public final class WordSpell extends Entity {
  public static final Kind<WordSpell> KIND = new Kind<>("wordSpell", WordSpell::new);
  public static final Field<String> INTENT =
      Field.line("intent", "What it does").help("binds the ogre's arms");

  /** 0 until the referee has set it. */
  public static final Field<Integer> COST = Field.number("cost", "Cost", 0, 198).refereeOnly();

  private WordSpell(Scene scene, String id) {
    super(scene, id);
  }

  Creature caster() {
    return bearer().orElseThrow();
  }

  Message detail() {
    Message cost =
        get(COST) == 0 ? Message.of("awaits the referee's cost") : Message.of("cost {}", get(COST));
    return Message.commas(cost, get(INTENT));
  }
}
