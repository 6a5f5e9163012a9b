/**
 * The kinds of thing that the engine itself knows: creatures, items, prompts, the fight, the clock.
 */
@NullMarked
package rushlight.engine.things;

import org.jspecify.annotations.NullMarked;
