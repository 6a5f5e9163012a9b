/** The party between fights: who is with it, who follows it, and what it writes down. */
@NullMarked
package rushlight.rules.party;

import org.jspecify.annotations.NullMarked;
