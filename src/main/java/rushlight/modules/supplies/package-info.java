/** Starting kit, ammunition, risk dice, and going without. */
@NullMarked
package rushlight.modules.supplies;

import org.jspecify.annotations.NullMarked;
