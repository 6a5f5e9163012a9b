/** What horror does to a mind, and what people do to forget it. */
@NullMarked
package rushlight.modules.sanity;

import org.jspecify.annotations.NullMarked;
