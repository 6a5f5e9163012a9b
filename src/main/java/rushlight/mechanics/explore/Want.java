package rushlight.mechanics.explore;

import java.util.Optional;
import rushlight.engine.api.Question;
import rushlight.engine.state.Field;
import rushlight.engine.text.Labelled;
import rushlight.engine.things.Creature;
import rushlight.text.Message;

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
  public record Cause(Creature who) implements Question<Optional<Message>> {
    @Override
    public Optional<Message> atFirst() {
      return Optional.of(who.get(FIELD)).filter(want -> want != NOTHING).map(Want::reason);
    }
  }

  public static Optional<Message> cause(Creature who) {
    return who.ask(new Cause(who));
  }

  public Message reason() {
    return switch (this) {
      case NOTHING -> Message.NONE;
      case HUNGER -> Message.of("hunger");
      case THIRST -> Message.of("thirst");
      case FATIGUE -> Message.of("fatigue");
      case HEAT -> Message.of("heat");
      case COLD -> Message.of("cold");
    };
  }
}
