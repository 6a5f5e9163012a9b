package rushlight.engine.sheet;

import org.jspecify.annotations.Nullable;
import rushlight.engine.api.Form;
import rushlight.engine.api.Move;
import rushlight.engine.state.Entity;

/**
 * A line of a list on a sheet. One about a thing is as secret as the thing, and carries the thing's
 * own {@link Move.Place#LINE} moves.
 *
 * @param key what {@link Form#beside} finds it by
 * @param marked whether it is in use: readied, worn or prepared
 */
public record Row(String key, String title, String detail, @Nullable Entity about, boolean marked) {
  public static Row of(Entity thing, String detail) {
    return new Row(thing.id(), thing.name(), detail, thing, false);
  }

  public static Row of(String title, String detail) {
    return new Row(title, title, detail, null, false);
  }

  public Row marked(boolean inUse) {
    return new Row(key, title, detail, about, inUse);
  }
}
