/** Word magic: spells that casters put together from words, and what they pay and risk. */
@NullMarked
package rushlight.modules.words;

import org.jspecify.annotations.NullMarked;
