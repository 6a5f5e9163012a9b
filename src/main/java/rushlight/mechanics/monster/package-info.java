/** Monsters, the lists in which they are typed, and bringing them in as foes. */
@NullMarked
package rushlight.mechanics.monster;

import org.jspecify.annotations.NullMarked;
