/** Characters, their health and their conditions. */
@NullMarked
package rushlight.mechanics.creature;

import org.jspecify.annotations.NullMarked;
