/** The parts that every game has. */
@NullMarked
package rushlight.mechanics;

import org.jspecify.annotations.NullMarked;
