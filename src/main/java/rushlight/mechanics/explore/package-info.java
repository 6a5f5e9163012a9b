/** The dungeon between fights: turns, lights, wandering monsters, countdowns and meals. */
@NullMarked
package rushlight.mechanics.explore;

import org.jspecify.annotations.NullMarked;
