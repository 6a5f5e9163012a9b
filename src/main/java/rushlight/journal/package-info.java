/** The pages for reading and searching past game nights. */
@NullMarked
package rushlight.journal;

import org.jspecify.annotations.NullMarked;
