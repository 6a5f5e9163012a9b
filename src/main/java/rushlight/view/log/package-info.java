/** The log, as one seat may read it. */
@NullMarked
package rushlight.view.log;

import org.jspecify.annotations.NullMarked;
