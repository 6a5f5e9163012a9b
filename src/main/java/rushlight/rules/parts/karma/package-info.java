/** Karma: how it is earned, and what it buys. */
@NullMarked
package rushlight.rules.parts.karma;

import org.jspecify.annotations.NullMarked;
