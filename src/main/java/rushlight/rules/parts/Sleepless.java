package rushlight.rules.parts;

import rushlight.rules.Creature;
import rushlight.rules.Question;

/** Has this creature had no good of the night that has just passed? */
public record Sleepless(Creature who) implements Question.YesOrNo {}
