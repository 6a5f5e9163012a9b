package rushlight.engine.things;

import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.text.Message;

/** The campaign's switches. Each part describes its own on this sheet. */
public final class Options extends Entity {
  public static final Kind<Options> KIND = new Kind<>("options", Options::new);

  public static final Field<Boolean> AUTOMATIC_SAVES =
      Field.flag("automaticSaves", "Roll players' saves automatically")
          .help("Quicker, but players do not get to press the button.");

  public Options(Scene scene, String id) {
    super(scene, id);
  }

  @Override
  public Message title() {
    return Message.of("Options");
  }
}
