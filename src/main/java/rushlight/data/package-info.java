/** Reads the data files in the jar, and holds the lists that several games draw on. */
@NullMarked
package rushlight.data;

import org.jspecify.annotations.NullMarked;
