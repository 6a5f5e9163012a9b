/** The journal screen, and handouts that are being shown. */
@NullMarked
package rushlight.view.journal;

import org.jspecify.annotations.NullMarked;
