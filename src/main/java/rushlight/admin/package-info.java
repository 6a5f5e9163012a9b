@NullMarked
package rushlight.admin;

import org.jspecify.annotations.NullMarked;
