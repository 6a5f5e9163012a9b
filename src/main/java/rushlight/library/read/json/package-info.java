/** Reads the exports of other tools. */
@NullMarked
package rushlight.library.read.json;

import org.jspecify.annotations.NullMarked;
