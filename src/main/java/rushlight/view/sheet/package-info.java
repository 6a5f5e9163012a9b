/** Sheets, on screen and on paper. */
@NullMarked
package rushlight.view.sheet;

import org.jspecify.annotations.NullMarked;
