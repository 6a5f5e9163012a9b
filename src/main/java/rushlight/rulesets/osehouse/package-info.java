@NullMarked
package rushlight.rulesets.osehouse;

import org.jspecify.annotations.NullMarked;
