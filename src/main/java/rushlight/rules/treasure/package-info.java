/** Loot, from the referee's secret hoard to each character's share. */
@NullMarked
package rushlight.rules.treasure;

import org.jspecify.annotations.NullMarked;
