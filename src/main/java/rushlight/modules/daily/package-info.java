/** Abilities that can be used so many times a day. */
@NullMarked
package rushlight.modules.daily;

import org.jspecify.annotations.NullMarked;
