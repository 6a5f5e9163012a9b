/** The roster screen. */
@NullMarked
package rushlight.view.roster;

import org.jspecify.annotations.NullMarked;
