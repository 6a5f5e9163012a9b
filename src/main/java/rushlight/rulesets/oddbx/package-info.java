/** Odd B/X, from "My OSR System": the classes and levels of B/X, played by Into the Odd's rules. */
@NullMarked
package rushlight.rulesets.oddbx;

import org.jspecify.annotations.NullMarked;
