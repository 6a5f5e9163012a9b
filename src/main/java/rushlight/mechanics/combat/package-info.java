/** Initiative, turns, attacks and morale. */
@NullMarked
package rushlight.mechanics.combat;

import org.jspecify.annotations.NullMarked;
