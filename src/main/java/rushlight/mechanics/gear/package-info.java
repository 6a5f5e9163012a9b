/** Items and coins: carrying, giving, buying and selling them. */
@NullMarked
package rushlight.mechanics.gear;

import org.jspecify.annotations.NullMarked;
