/**
 * What one seat may see, as records. Each is built from that seat's scene, which lacks its secrets.
 */
@NullMarked
package rushlight.view;

import org.jspecify.annotations.NullMarked;
