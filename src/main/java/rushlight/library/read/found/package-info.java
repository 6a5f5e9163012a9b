/** What a paste was found to hold. */
@NullMarked
package rushlight.library.read.found;

import org.jspecify.annotations.NullMarked;
