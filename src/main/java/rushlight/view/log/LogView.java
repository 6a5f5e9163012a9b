package rushlight.view.log;

import org.jspecify.annotations.Nullable;

/**
 * Some consecutive entries of the log. They are its parts, oldest first.
 *
 * @param earlier where the entries before them are, below the campaign's address, or null
 */
public record LogView(@Nullable String earlier) {}
