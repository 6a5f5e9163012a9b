/** What horror does to a mind, and what people do to forget it. */
@NullMarked
package rushlight.rules.parts.sanity;

import org.jspecify.annotations.NullMarked;
