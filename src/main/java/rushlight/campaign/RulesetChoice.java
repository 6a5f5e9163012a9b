package rushlight.campaign;

/** A ruleset as the new-campaign form offers it. */
public record RulesetChoice(String id, String name, String blurb) {}
