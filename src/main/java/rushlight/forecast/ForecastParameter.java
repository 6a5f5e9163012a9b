package rushlight.forecast;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rushlight.engine.api.Inputs;
import rushlight.engine.run.Command;
import rushlight.engine.run.Game;
import rushlight.engine.run.RandomSource;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Viewer;
import rushlight.mechanics.prep.Band;
import rushlight.text.Message;

/** A value that the referee can change for a forecast alone. */
public record ForecastParameter(Entity thing, Field<?> field, Message label) {
  public static List<ForecastParameter> all(Entity foes) {
    return Stream.concat(numbers(foes).stream(), options(foes.scene()).stream()).toList();
  }

  /** How many there are of each kind of foe, if they are a prepared encounter. */
  public static List<ForecastParameter> numbers(Entity foes) {
    return foes.held(Band.KIND).stream()
        .map(band -> new ForecastParameter(band, Band.NUMBER, band.title()))
        .toList();
  }

  /** The table's options, whichever parts they come from. */
  public static List<ForecastParameter> options(Scene scene) {
    return scene
        .rules()
        .describe(scene.options())
        .fields()
        .filter(field -> field.type().widget().matches("flag|choice|number"))
        .map(field -> new ForecastParameter(scene.options(), field, scene.label(field)))
        .toList();
  }

  public String name() {
    return thing.id() + "." + field.key();
  }

  /** Its value at the table, as it would be typed. */
  public String usual() {
    return text(field);
  }

  /** A copy of the game with it changed, by the same command as at the table. */
  Game applyTo(Game game, String typed, RandomSource random) {
    Inputs edit =
        new Inputs(Map.of(Command.FIELD.key(), field.key(), "value", typed, "saw", usual()));
    return typed.equals(usual())
        ? game
        : game.play(Viewer.SYSTEM, new Command(Command.EDIT, thing.id(), edit), name(), random);
  }

  private <T> String text(Field<T> of) {
    return of.type().text(thing.get(of));
  }
}
