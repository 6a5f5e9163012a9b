package rushlight.modules.goals;

import java.util.List;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;

/** Something that the party, or the character who holds it, has set out to do. */
public final class Goal extends Entity {
  public static final Kind<Goal> KIND = new Kind<>("goal", Goal::new);

  private Goal(Scene scene, String id) {
    super(scene, id);
  }

  static List<Goal> shared(Scene scene) {
    return scene.all(KIND).stream().filter(Goal::isShared).toList();
  }

  boolean isShared() {
    return holder().isEmpty();
  }
}
