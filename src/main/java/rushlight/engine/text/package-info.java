/** Text that users read, and text that they type. */
@NullMarked
package rushlight.engine.text;

import org.jspecify.annotations.NullMarked;
