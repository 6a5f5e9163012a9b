package rushlight.engine.api;

import java.util.HashMap;
import java.util.Map;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;

/** What a command was filled in with, as text by each field's key. */
public record Inputs(Map<String, String> typed) {
  public static final Inputs NONE = new Inputs(Map.of());

  /** What the server adds from outside the game, such as monsters. No browser can send it. */
  public static final Field<String> ATTACHED = Field.prose("attached", "Monsters", 200_000);

  public Inputs {
    typed = Map.copyOf(typed);
  }

  public static <T> Inputs of(Field<T> field, T value) {
    return new Inputs(Map.of(field.key(), field.type().text(value)));
  }

  public <T> Inputs and(Field<T> field, T value) {
    Map<String, String> more = new HashMap<>(typed);
    more.put(field.key(), field.type().text(value));
    return new Inputs(Map.copyOf(more));
  }

  public <T> T get(Field<T> field) {
    String text = typed.get(field.key());
    return text == null ? field.initial() : field.type().parse(text, field.label());
  }

  /** Text that must not be left empty. */
  public String required(Field<String> field) {
    String text = get(field);
    Refusal.unless(!text.isEmpty(), "{} cannot be empty.", field.label());
    return text;
  }

  /** The thing that an input names. */
  public <E extends Entity> E thing(Field<String> field, Kind<E> kind, Scene scene) {
    return scene.find(kind, get(field)).orElseThrow(() -> new Refusal("That is no longer here."));
  }
}
