/** What a rule is written with: parts, moves, forms, questions and happenings. */
@NullMarked
package rushlight.engine.api;

import org.jspecify.annotations.NullMarked;
