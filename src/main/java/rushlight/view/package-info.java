/** What one seat may see, as records. Views are built by adding, so a secret is never in one. */
@NullMarked
package rushlight.view;

import org.jspecify.annotations.NullMarked;
