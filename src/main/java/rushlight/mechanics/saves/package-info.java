/** Saves, tests and checks, of whatever kind a game has. */
@NullMarked
package rushlight.mechanics.saves;

import org.jspecify.annotations.NullMarked;
