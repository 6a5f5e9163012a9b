/** The referee's own material: monsters and tables, and bringing them in from elsewhere. */
@NullMarked
package rushlight.library;

import org.jspecify.annotations.NullMarked;
