/** What games built on B/X share: class tables, experience, prepared spells and turning undead. */
@NullMarked
package rushlight.modules.bx;

import org.jspecify.annotations.NullMarked;
