package rushlight.mechanics.explore;

import java.util.Locale;
import java.util.Optional;
import rushlight.engine.api.Question;
import rushlight.engine.state.Field;
import rushlight.engine.text.Labelled;
import rushlight.engine.things.Creature;

/** What a character is going without. Each game says what that does to them. */
public enum Want implements Labelled {
  NOTHING,
  HUNGER,
  THIRST,
  FATIGUE,
  HEAT,
  COLD;

  public static final Field<Want> FIELD = Field.choice("want", "Deprived by", NOTHING);

  /** What deprives this creature, in a word or two, if anything does? */
  public record Cause(Creature who) implements Question<Optional<String>> {
    @Override
    public Optional<String> atFirst() {
      return Optional.of(who.get(FIELD)).filter(want -> want != NOTHING).map(Want::reason);
    }
  }

  public static Optional<String> cause(Creature who) {
    return who.ask(new Cause(who));
  }

  public String reason() {
    return label().todo().toLowerCase(Locale.ROOT);
  }
}
