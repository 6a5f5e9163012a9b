/** Runs commands as steps, and keeps the log: follow-ups, undo, re-rolls and real dice. */
@NullMarked
package rushlight.engine.run;

import org.jspecify.annotations.NullMarked;
