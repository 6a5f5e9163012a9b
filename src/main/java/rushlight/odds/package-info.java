/** The pages that show odds: of dice, of a form as it is filled in, and of a whole fight. */
@NullMarked
package rushlight.odds;

import org.jspecify.annotations.NullMarked;
