/** Takes the tables that have been read from a paste into a campaign. */
@NullMarked
package rushlight.library.tables;

import org.jspecify.annotations.NullMarked;
