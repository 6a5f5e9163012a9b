/** What the referee gets ready between games: encounters, random tables and notes. */
@NullMarked
package rushlight.mechanics.prep;

import org.jspecify.annotations.NullMarked;
