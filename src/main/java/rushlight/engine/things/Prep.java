package rushlight.engine.things;

import rushlight.engine.state.Entity;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.text.Message;

/**
 * A section of the referee's preparation. Every campaign has one of each, and no player sees any.
 */
public final class Prep extends Entity {
  public static final Kind<Prep> ENCOUNTERS = new Kind<>("encounters", Prep::new);
  public static final Kind<Prep> TABLES = new Kind<>("tables", Prep::new);
  public static final Kind<Prep> NOTES = new Kind<>("notes", Prep::new);

  Prep(Scene scene, String id) {
    super(scene, id);
  }

  public static Prep of(Scene scene, Kind<Prep> page) {
    return new Prep(scene, page.name());
  }

  @Override
  public Message title() {
    if (id().equals(ENCOUNTERS.name())) {
      return Message.of("Encounters");
    }
    return Message.of(id().equals(TABLES.name()) ? "Tables" : "Notes");
  }

  @Override
  public boolean isHidden() {
    return true;
  }
}
