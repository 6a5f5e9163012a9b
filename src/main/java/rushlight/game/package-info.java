/** The engine: it turns a command into entries of the log, and undoes and re-rolls them. Pure. */
@NullMarked
package rushlight.game;

import org.jspecify.annotations.NullMarked;
