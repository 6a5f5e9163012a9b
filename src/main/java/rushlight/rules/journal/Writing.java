package rushlight.rules.journal;

import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Kind;
import rushlight.rules.Scene;

/** A title and some Markdown that anyone at the table may rewrite. */
public class Writing extends Entity {
  public static final Kind<Writing> NOTE = new Kind<>("note", Writing::new);

  public static final int LONGEST = 20_000;
  public static final Field<String> TEXT = Field.prose("text", "Text", LONGEST);

  Writing(Scene scene, String id) {
    super(scene, id);
  }
}
