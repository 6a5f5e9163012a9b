/** Secret dice that say what comes while the party explores. */
@NullMarked
package rushlight.modules.danger;

import org.jspecify.annotations.NullMarked;
