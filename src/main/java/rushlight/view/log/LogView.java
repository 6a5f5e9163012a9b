package rushlight.view.log;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of the log. Its parts are the entries, oldest first.
 *
 * @param earlier where the stretch before it is, below the campaign's address, or null
 */
public record LogView(@Nullable String earlier) {}
