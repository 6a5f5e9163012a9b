/** What harm leaves behind: bleeding, wounds, scars and infection. Each part stands alone. */
@NullMarked
package rushlight.rules.parts.wounds;

import org.jspecify.annotations.NullMarked;
