/** What every page shares: rendering, assets, headers and errors. */
@NullMarked
package rushlight.web;

import org.jspecify.annotations.NullMarked;
