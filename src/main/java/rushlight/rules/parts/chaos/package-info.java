/** Magic with no spell list, paid for in risk. */
@NullMarked
package rushlight.rules.parts.chaos;

import org.jspecify.annotations.NullMarked;
