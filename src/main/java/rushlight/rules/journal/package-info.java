/** What the table writes down together: its notes, and an account of each game night. */
@NullMarked
package rushlight.rules.journal;

import org.jspecify.annotations.NullMarked;
