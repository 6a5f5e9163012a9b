package rushlight.view;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import rushlight.rules.Entity;
import rushlight.rules.Scene;
import rushlight.rules.Sheet;

/** A scene, with each sheet described, and each region that seats share built, only once. */
final class Sheets {
  private final Scene scene;
  private final Map<Entity, Sheet> described = new HashMap<>();
  private final Map<String, Region> shared = new HashMap<>();

  Sheets(Scene scene) {
    this.scene = scene;
  }

  Scene scene() {
    return scene;
  }

  Sheet of(Entity thing) {
    return described.computeIfAbsent(thing, scene.rules()::describe);
  }

  /** The key must say everything about the viewer that the region depends on. */
  Region shared(String key, Supplier<Region> build) {
    return shared.computeIfAbsent(key, unused -> build.get());
  }
}
