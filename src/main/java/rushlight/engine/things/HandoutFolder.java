package rushlight.engine.things;

import rushlight.engine.state.Entity;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.text.Message;

/** The thing whose sheet lists a campaign's handouts. Every campaign has one. */
public final class HandoutFolder extends Entity {
  public static final Kind<HandoutFolder> KIND = new Kind<>("handouts", HandoutFolder::new);

  private HandoutFolder(Scene scene, String id) {
    super(scene, id);
  }

  public static HandoutFolder of(Scene scene) {
    return new HandoutFolder(scene, KIND.name());
  }

  @Override
  public Message title() {
    return Message.of("Handouts");
  }
}
