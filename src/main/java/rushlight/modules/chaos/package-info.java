/** Magic with no spell list, paid for in risk. */
@NullMarked
package rushlight.modules.chaos;

import org.jspecify.annotations.NullMarked;
