/** Shared notes, game nights and handouts. */
@NullMarked
package rushlight.mechanics.journal;

import org.jspecify.annotations.NullMarked;
