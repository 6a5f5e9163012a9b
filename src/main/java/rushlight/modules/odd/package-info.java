/** What the games that descend from Into the Odd share: scores, harm, rest and slots. */
@NullMarked
package rushlight.modules.odd;

import org.jspecify.annotations.NullMarked;
