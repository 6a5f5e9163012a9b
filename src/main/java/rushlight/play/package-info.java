/** The campaign page over HTTP and WebSocket: commands in, changed regions out. */
@NullMarked
package rushlight.play;

import org.jspecify.annotations.NullMarked;
