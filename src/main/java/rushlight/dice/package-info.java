/** Dice notation and rolling. Faces come from outside, so nothing here is random. */
@NullMarked
package rushlight.dice;

import org.jspecify.annotations.NullMarked;
