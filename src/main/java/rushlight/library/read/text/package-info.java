/** Turns prose, Markdown and spreadsheets into the same plain lines. */
@NullMarked
package rushlight.library.read.text;

import org.jspecify.annotations.NullMarked;
