/** Reads pasted text. Everything here is pure, and {@link Paste} is the way in. */
@NullMarked
package rushlight.library.read;

import org.jspecify.annotations.NullMarked;
