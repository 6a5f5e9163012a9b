/** The dungeon between fights: turns, lights, wandering monsters, countdowns and meals. */
@NullMarked
package rushlight.rules.explore;

import org.jspecify.annotations.NullMarked;
