/**
 * The pure core, which knows no game: stored state, the interface for rules, and running commands.
 */
@NullMarked
package rushlight.engine;

import org.jspecify.annotations.NullMarked;
