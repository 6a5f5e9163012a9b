package rushlight.modules.mixer;

import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import rushlight.engine.api.Move;
import rushlight.engine.api.Step;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.modules.bx.Levels;
import rushlight.modules.goals.Goals;
import rushlight.modules.goals.Ladder;
import rushlight.text.Message;

/**
 * How a game's characters advance, for parts that count levels or grant them.
 *
 * @param counted the rulebook's sentence on what a level is here
 * @param worth the rulebook's sentence on what a level from goals brings
 */
public record Progress(
    ToIntFunction<Creature> level,
    Message counted,
    BiConsumer<Step, Creature> gain,
    Message worth) {

  public static final Progress BY_RANK =
      new Progress(
          who -> who.get(Ladder.RANK).level(),
          Message.of("Your level is your rank, from 1 for a Novice to 5 for a Master."),
          granting(Ladder.PROMOTE),
          Message.of("Each level from goals brings the next rank, as expeditions still do."));

  public static final Progress BY_CLASS =
      new Progress(
          who -> who.get(Levels.LEVEL),
          Message.of("Your level is that of your class."),
          granting(Levels.GAIN),
          Message.of(
              "Each level from goals brings the next level of your class, with the XP that it takes."));

  /** For a game that has goals of its own, or no other way to advance. */
  public static final Progress BY_GOALS =
      new Progress(
          who -> who.get(Goals.LEVEL),
          Message.of("Your level is 1, unless goals have raised it."),
          (step, who) ->
              step.tell(LogText.of("{}", Vitals.shift(step, who, Vitals.MOST_HP, 1)).good()),
          Message.of("Each level from goals brings 1 more maximum HP."));

  /** Plays the referee's own move for it, unless there is nothing left to grant. */
  private static BiConsumer<Step, Creature> granting(Move<Creature> move) {
    return (step, who) ->
        move.forms(who, Viewer.SYSTEM).forEach(form -> move.play(step, who, form.fixed()));
  }
}
