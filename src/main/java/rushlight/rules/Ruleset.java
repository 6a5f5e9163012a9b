package rushlight.rules;

import java.util.List;
import java.util.function.Supplier;

/**
 * A game that a campaign can be played under.
 *
 * @param blurb one line for a referee who is choosing
 * @param credit whose game it is, and what it was built on
 * @param parts makes the list when the game is first played, since that reads its data files
 */
public record Ruleset(
    String id, String name, String blurb, String credit, Supplier<List<Part>> parts) {}
