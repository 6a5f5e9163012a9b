/** Karma: how it is earned, and what it buys. */
@NullMarked
package rushlight.modules.karma;

import org.jspecify.annotations.NullMarked;
