/** The referee's dashboard and bestiary. */
@NullMarked
package rushlight.view.prep;

import org.jspecify.annotations.NullMarked;
