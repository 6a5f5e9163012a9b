package rushlight.rulesets.harrow;

import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Kind;
import rushlight.rules.Scene;

/** Something that a creature is or can do, as its table has agreed. */
final class Feature extends Entity {
  static final Kind<Feature> KIND = new Kind<>("feature", Feature::new);
  static final Field<String> DOES = Field.line("does", "What it does").help("at all times");

  private Feature(Scene scene, String id) {
    super(scene, id);
  }
}
