/** Cairn, second edition: the open game that the others borrow most from. */
@NullMarked
package rushlight.rulesets.cairn;

import org.jspecify.annotations.NullMarked;
