/** A campaign's one writer, and its game in the database. */
@NullMarked
package rushlight.campaign;

import org.jspecify.annotations.NullMarked;
