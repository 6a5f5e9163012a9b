/** One folder for each game. Only the wiring reaches in here, through {@link Rulesets}. */
@NullMarked
package rushlight.rulesets;

import org.jspecify.annotations.NullMarked;
