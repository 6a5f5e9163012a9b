/** Spells as creatures of a sort: there is one of each, and it lives in a thing or a head. */
@NullMarked
package rushlight.modules.vancian;

import org.jspecify.annotations.NullMarked;
