package rushlight.mechanics.journal;

import java.util.List;
import java.util.Optional;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.PictureType;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Type;
import rushlight.text.Message;

/** Words or a picture for the players, which is secret until it is shown. */
public final class Handout extends Entity {
  public static final Kind<Handout> KIND = new Kind<>("handout", Handout::new);
  public static final Field<String> TEXT =
      Field.of("handout.text", Message.of("Text"), new Type.Text(Type.Text.MARKDOWN, 20_000), "");
  public static final Field<String> PICTURE = PictureType.LARGE.field("handout.picture", "Picture");

  /** The seats that have been shown it, while it is secret from the rest. */
  static final Field<List<String>> CONFIDANTS =
      Field.lines("handout.confidants", "Shown to").secret();

  /** Marks a handout as open on one seat's screen or, if it has no seat, on everyone's. */
  public static final class Showing extends Entity {
    static final Kind<Showing> KIND = new Kind<>("handout.showing", Showing::new);

    private Showing(Scene scene, String id) {
      super(scene, id);
    }

    /** The last to be held up in a player's scene, unless it has been put away. */
    public static Optional<Showing> latest(Scene scene) {
      return scene.all(KIND).stream()
          .filter(it -> it.handout().isPresent())
          .reduce((older, newer) -> newer);
    }

    public Optional<Handout> handout() {
      return scene().find(Handout.KIND, get(HOLDER));
    }

    @Override
    public boolean isHidden() {
      return !seat().isEmpty() || super.isHidden();
    }

    @Override
    public List<String> confidants() {
      return seat().isEmpty() ? List.of() : List.of(seat());
    }
  }

  private Handout(Scene scene, String id) {
    super(scene, id);
  }

  @Override
  public List<String> confidants() {
    return get(CONFIDANTS);
  }
}
