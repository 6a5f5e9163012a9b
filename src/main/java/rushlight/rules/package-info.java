/** What rules are written in: things and their fields, parts, moves, questions and happenings. */
@NullMarked
package rushlight.rules;

import org.jspecify.annotations.NullMarked;
