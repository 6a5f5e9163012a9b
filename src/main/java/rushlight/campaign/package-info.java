/** Campaigns, their seats and the ways to get one. */
@NullMarked
package rushlight.campaign;

import org.jspecify.annotations.NullMarked;
