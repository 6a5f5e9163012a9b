/** A sheet as parts fill it in: panels, stats, rows and tags. */
@NullMarked
package rushlight.engine.sheet;

import org.jspecify.annotations.NullMarked;
