/** The parts that only some games have, or that a referee can add to any. */
@NullMarked
package rushlight.modules;

import org.jspecify.annotations.NullMarked;
