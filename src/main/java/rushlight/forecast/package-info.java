/** Plays a fight many times over, by the table's own rules, to see how it is likely to go. */
@NullMarked
package rushlight.forecast;

import org.jspecify.annotations.NullMarked;
