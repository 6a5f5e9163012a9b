/** The parts that run a fight in any game: foes, initiative, turns and declared attacks. */
@NullMarked
package rushlight.rules.fight;

import org.jspecify.annotations.NullMarked;
