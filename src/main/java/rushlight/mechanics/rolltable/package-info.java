/** Random tables, and rolling on them. */
@NullMarked
package rushlight.mechanics.rolltable;

import org.jspecify.annotations.NullMarked;
