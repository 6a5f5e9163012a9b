/** Passing game time, and countdowns. */
@NullMarked
package rushlight.mechanics.time;

import org.jspecify.annotations.NullMarked;
