/** The party between fights: who is with it, who follows it, and what it writes down. */
@NullMarked
package rushlight.mechanics.party;

import org.jspecify.annotations.NullMarked;
