/** Rules that several games share, or that a referee may carry from one game into another. */
@NullMarked
package rushlight.rules.parts;

import org.jspecify.annotations.NullMarked;
