@NullMarked
package rushlight;

import org.jspecify.annotations.NullMarked;
