/** The table screen: the party, the fight, and what needs attention. */
@NullMarked
package rushlight.view.table;

import org.jspecify.annotations.NullMarked;
