package rushlight.modules.mixer;

import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import rushlight.engine.api.Move;
import rushlight.engine.api.Step;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.Words;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.modules.bx.Levels;
import rushlight.modules.goals.Goals;
import rushlight.modules.goals.Ladder;

/**
 * How a game's characters advance, for parts that count levels or grant them.
 *
 * @param counted what a level is here, to finish "Your level is"
 * @param worth what one that is granted brings, to finish "Each level from goals brings"
 */
public record Progress(
    ToIntFunction<Creature> level, String counted, BiConsumer<Step, Creature> gain, String worth) {

  public static final Progress BY_RANK =
      new Progress(
          who -> who.get(Ladder.RANK).level(),
          "your rank, from 1 for a Novice to 5 for a Master",
          granting(Ladder.PROMOTE),
          "the next rank, as expeditions still do");

  public static final Progress BY_CLASS =
      new Progress(
          who -> who.get(Levels.LEVEL),
          "that of your class",
          granting(Levels.GAIN),
          "the next level of your class, with the XP that it takes");

  /** For a game that has goals of its own, or no other way to advance. */
  public static final Progress BY_GOALS =
      new Progress(
          who -> who.get(Goals.LEVEL),
          "1, unless goals have raised it",
          (step, who) ->
              step.tell(Words.of("{}", Vitals.shift(step, who, Vitals.MOST_HP, 1)).good()),
          "1 more maximum HP");

  /** Plays the referee's own move for it, unless there is nothing left to grant. */
  private static BiConsumer<Step, Creature> granting(Move<Creature> move) {
    return (step, who) ->
        move.forms(who, Viewer.TABLE).forEach(form -> move.play(step, who, form.fixed()));
  }
}
