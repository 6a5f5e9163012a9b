package rushlight.forecast;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Fight;

/** The stored values that a forecast depends on. Once they have changed, it is out of date. */
public record Snapshot(List<Map<String, Object>> values) {
  /** {@code foes} is a prepared encounter, or the fight. */
  public static Snapshot of(Entity foes) {
    Scene scene = foes.scene();
    Fight fight = scene.fight();
    return new Snapshot(
        Stream.<List<? extends Entity>>of(
                List.of(foes, scene.options()),
                scene.party().members(),
                foes instanceof Fight ? fight.foes() : List.of(),
                foes instanceof Fight ? fight.groups() : List.of())
            .flatMap(List::stream)
            .flatMap(Snapshot::withContents)
            .map(thing -> scene.state().values(thing.id()))
            .toList());
  }

  private static Stream<Entity> withContents(Entity thing) {
    return Stream.concat(Stream.of(thing), thing.held().stream().flatMap(Snapshot::withContents));
  }
}
