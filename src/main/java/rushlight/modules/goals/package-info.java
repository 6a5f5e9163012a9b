/** Advancement without experience points: by goals reached, or by expeditions survived. */
@NullMarked
package rushlight.modules.goals;

import org.jspecify.annotations.NullMarked;
