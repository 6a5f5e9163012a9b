/** Reads monsters' stat lines and blocks. */
@NullMarked
package rushlight.library.read.stats;

import org.jspecify.annotations.NullMarked;
