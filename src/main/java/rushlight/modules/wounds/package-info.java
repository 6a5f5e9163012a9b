/** What harm leaves behind: bleeding, wounds, scars and infection. Each part stands alone. */
@NullMarked
package rushlight.modules.wounds;

import org.jspecify.annotations.NullMarked;
