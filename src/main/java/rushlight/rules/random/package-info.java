/** Random tables, with dice and other tables inside their results. */
@NullMarked
package rushlight.rules.random;

import org.jspecify.annotations.NullMarked;
