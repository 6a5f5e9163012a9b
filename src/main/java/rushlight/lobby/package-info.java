/** Seats, invites and links, and the pages that lead to a seat. */
@NullMarked
package rushlight.lobby;

import org.jspecify.annotations.NullMarked;
