/** Odd House Rules, by Wizard Lizard: Into the Odd made bloodier, filthier and madder. */
@NullMarked
package rushlight.rulesets.oddhouse;

import org.jspecify.annotations.NullMarked;
