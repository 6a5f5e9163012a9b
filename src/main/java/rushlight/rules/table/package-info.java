/** The parts that every table has: talk, time, characters, gear, conditions, saves and harm. */
@NullMarked
package rushlight.rules.table;

import org.jspecify.annotations.NullMarked;
