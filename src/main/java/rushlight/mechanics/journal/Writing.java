package rushlight.mechanics.journal;

import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;

/** A title and some Markdown that anyone at the table may rewrite. */
public class Writing extends Entity {
  public static final Kind<Writing> NOTE = new Kind<>("note", Writing::new);

  static final int LONGEST = 20_000;
  public static final Field<String> TEXT = Field.prose("text", "Text", LONGEST);

  Writing(Scene scene, String id) {
    super(scene, id);
  }
}
