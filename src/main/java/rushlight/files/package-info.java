/** What comes in and goes out as a file: pictures, exports, imports and printed pages. */
@NullMarked
package rushlight.files;

import org.jspecify.annotations.NullMarked;
