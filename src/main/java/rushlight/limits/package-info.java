/** How often, how many at once and how large: what keeps one client from harming the rest. */
@NullMarked
package rushlight.limits;

import org.jspecify.annotations.NullMarked;
