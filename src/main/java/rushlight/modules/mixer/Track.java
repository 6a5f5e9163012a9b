package rushlight.modules.mixer;

import java.util.List;
import java.util.Locale;
import rushlight.engine.api.Form;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.engine.text.Labelled;
import rushlight.mechanics.creature.Condition;
import rushlight.modules.supplies.RiskDie;
import rushlight.text.Message;

/** A counter, a usage die or a condition of the referee's own. The options hold it. */
public final class Track extends Entity {
  public static final Kind<Track> KIND = new Kind<>("track", Track::new);
  public static final Field<Sort> SORT = Field.choice("sort", "Sort", Sort.COUNTER);
  public static final Field<String> CALLED = Field.line("name", "Name", 24);
  public static final Field<String> MEANING =
      Field.line("meaning", "What it means").help("for your rulebook, if you like");

  static final Field<Integer> START = Field.number("start", "Starts at");

  public enum Sort implements Labelled {
    COUNTER,
    USAGE_DIE,
    CONDITION;

    /** What is asked about one, besides its name and meaning. */
    Field<?> setting() {
      return switch (this) {
        case COUNTER -> START;
        case USAGE_DIE ->
            RiskDie.size(Field.die(START.key(), "").labelled(START.label())).starting(8);
        case CONDITION -> Condition.EFFECT;
      };
    }

    Form addForm() {
      return switch (this) {
        case COUNTER -> Form.of("Add a counter");
        case USAGE_DIE -> Form.of("Add a usage die");
        case CONDITION -> Form.of("Add a condition");
      };
    }
  }

  private Track(Scene scene, String id) {
    super(scene, id);
  }

  static List<Track> all(Scene scene) {
    return scene.options().held(KIND);
  }

  static List<Track> all(Scene scene, Sort sort) {
    return all(scene).stream().filter(track -> track.get(SORT) == sort).toList();
  }

  /** The field on each character. Its key is the name, so a track added again keeps its values. */
  public Field<Integer> field() {
    String key = "own." + get(SORT).name() + "." + name().toLowerCase(Locale.ROOT);
    Field<Integer> field = get(SORT) == Sort.COUNTER ? Field.number(key, "") : Field.die(key, "");
    return field.labelled(title()).starting(get(START));
  }

  Message summary() {
    Condition.Effect effect = get(Condition.EFFECT);
    return switch (get(SORT)) {
      case COUNTER -> Message.of("a counter that starts at {}", get(START));
      case USAGE_DIE -> Message.of("a usage die that starts as a d{}", get(START));
      case CONDITION ->
          effect == Condition.Effect.NONE
              ? Message.of("a condition")
              : Message.of("a condition ({})", effect.summary());
    };
  }
}
