/**
 * Everything that a user reads is a message, which is put into a language only when it is shown.
 */
@NullMarked
package rushlight.text;

import org.jspecify.annotations.NullMarked;
