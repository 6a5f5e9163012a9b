package rushlight.forecast;

/**
 * How one fight went.
 *
 * @param fell whether any of the party who began it standing went down, even for a while
 * @param routed whether it ended with none of the party able to act
 */
public record Outcome(boolean won, boolean fell, boolean died, boolean routed, int rounds) {}
