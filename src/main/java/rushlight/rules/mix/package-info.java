/** House rules: parts added from other games, the table's own names, and its own counters. */
@NullMarked
package rushlight.rules.mix;

import org.jspecify.annotations.NullMarked;
