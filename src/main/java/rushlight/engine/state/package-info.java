/** Stored things and their typed fields, and the read-only scene through which rules see them. */
@NullMarked
package rushlight.engine.state;

import org.jspecify.annotations.NullMarked;
