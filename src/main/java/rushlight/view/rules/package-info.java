/** The rulebook, and the screen for changing house rules. */
@NullMarked
package rushlight.view.rules;

import org.jspecify.annotations.NullMarked;
