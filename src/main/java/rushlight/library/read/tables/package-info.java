/** Reads random tables. */
@NullMarked
package rushlight.library.read.tables;

import org.jspecify.annotations.NullMarked;
