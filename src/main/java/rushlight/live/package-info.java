/** Campaigns in memory: taking commands, rendering regions, and pushing them to open pages. */
@NullMarked
package rushlight.live;

import org.jspecify.annotations.NullMarked;
