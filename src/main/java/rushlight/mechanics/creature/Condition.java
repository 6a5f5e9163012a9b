package rushlight.mechanics.creature;

import java.util.Optional;
import rushlight.engine.api.Answer;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.engine.text.Labelled;
import rushlight.engine.text.Words;
import rushlight.engine.things.Clock;
import rushlight.engine.things.Creature;
import rushlight.mechanics.saves.Edge;

/** Something that is the matter with a creature, or in its favour, for a while. */
public final class Condition extends Entity {
  public static final Kind<Condition> KIND = new Kind<>("condition", Condition::new);

  public static final Field<Effect> EFFECT = Field.choice("effect", "Effect", Effect.NONE);

  /** How many more of its creature's own turns it lasts, or 0 if it is not counted in rounds. */
  static final Field<Integer> ROUNDS = Field.number("rounds", "Rounds");

  /** The turn in which it began, which is not one of those. */
  static final Field<Integer> BEGAN = Field.number("began", "Began", 0, Integer.MAX_VALUE);

  /** When it ends, or 0 if it lasts until it is removed. */
  static final Field<Integer> UNTIL = Clock.moment("until");

  public enum Effect implements Labelled {
    NONE,
    CANNOT_ACT,
    ATTACKS_WORSE,
    ATTACKS_BETTER,
    EASIER_TO_HARM,
    SAVES_WORSE,
    SAVES_BETTER
  }

  Condition(Scene scene, String id) {
    super(scene, id);
  }

  /** The first condition of a creature's that has this effect. */
  public static Optional<Condition> having(Creature who, Effect effect) {
    for (Condition condition : who.held(KIND)) {
      if (condition.get(EFFECT) == effect) {
        return Optional.of(condition);
      }
    }
    return Optional.empty();
  }

  /** The answer with an edge added, if the creature has a condition with this effect. */
  public static Answer<Edge> edge(Answer<Edge> soFar, Creature who, Effect effect, Edge edge) {
    return having(who, effect).map(it -> edge.join(soFar, true, it.reason())).orElse(soFar);
  }

  /** Its name as a reason that anyone may read. */
  public String reason() {
    return is(SECRET) ? "the referee's ruling" : name();
  }

  String timeLeft() {
    if (get(ROUNDS) > 0) {
      return Words.count(get(ROUNDS), "round");
    }
    return get(UNTIL) == 0 ? "" : scene().clock().until(get(UNTIL)).todo();
  }
}
