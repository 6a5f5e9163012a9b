package rushlight.rulesets.harrow;

import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;

/** Something that a creature is or can do, as its table has agreed. */
final class Feature extends Entity {
  static final Kind<Feature> KIND = new Kind<>("feature", Feature::new);
  static final Field<String> DOES = Field.line("does", "What it does").help("at all times");

  private Feature(Scene scene, String id) {
    super(scene, id);
  }
}
