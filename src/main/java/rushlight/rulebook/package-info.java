/** A campaign's rulebook page, and its house rules as a file. */
@NullMarked
package rushlight.rulebook;

import org.jspecify.annotations.NullMarked;
