/** Rolls of sheer chance, and mishaps with weapons. */
@NullMarked
package rushlight.modules.luck;

import org.jspecify.annotations.NullMarked;
