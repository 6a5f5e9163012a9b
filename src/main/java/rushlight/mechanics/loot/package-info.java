/** Reading typed loot, hiding it in hoards, and sharing it out. */
@NullMarked
package rushlight.mechanics.loot;

import org.jspecify.annotations.NullMarked;
