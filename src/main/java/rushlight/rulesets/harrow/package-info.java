@NullMarked
package rushlight.rulesets.harrow;

import org.jspecify.annotations.NullMarked;
