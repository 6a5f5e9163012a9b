/** What the games share: the core list of parts, and how each module is fitted to a game. */
@NullMarked
package rushlight.rulesets.common;

import org.jspecify.annotations.NullMarked;
