/** What a server needs from the machine that it runs on, and does there unasked. */
@NullMarked
package rushlight.hosting;

import org.jspecify.annotations.NullMarked;
