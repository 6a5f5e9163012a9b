/** Reads the data files in the jar: monsters, random tables, and class and spell lists. */
@NullMarked
package rushlight.bundled;

import org.jspecify.annotations.NullMarked;
