/** House rules: parts added from other games, the table's own names, and its own counters. */
@NullMarked
package rushlight.modules.mixer;

import org.jspecify.annotations.NullMarked;
