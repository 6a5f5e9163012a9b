/** Chat, free rolls, and questions that a player puts to the referee. */
@NullMarked
package rushlight.mechanics.talk;

import org.jspecify.annotations.NullMarked;
