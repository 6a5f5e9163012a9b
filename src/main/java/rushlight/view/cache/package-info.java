/** Regions of a page, and the cache that rebuilds one only when something it read has changed. */
@NullMarked
package rushlight.view.cache;

import org.jspecify.annotations.NullMarked;
