package rushlight.view;

import java.util.ArrayList;
import java.util.List;
import rushlight.rules.prep.Bringing;
import rushlight.rules.prep.Encounter;

/**
 * The frame of the bestiary. Its monsters are not the game's, so the page fetches them.
 *
 * @param destinations where a monster can be added
 */
public record BestiaryView(String ruleset, List<FormView.Option> destinations) {
  static Region pane(Sight sight) {
    List<FormView.Option> destinations = new ArrayList<>(List.of(option("", "the fight")));
    sight.scene().all(Encounter.KIND).stream()
        .filter(it -> !it.is(Encounter.PLAYED))
        .forEach(it -> destinations.add(option(it.id(), it.name())));
    destinations.add(option(Bringing.NEW_ENCOUNTER, "a new encounter"));
    var view = new BestiaryView(sight.memory().room().ruleset(), destinations);
    return Region.pane(
        "main", "Bestiary", "sheet", List.of(Region.of("bestiary", "play/bestiary", view)));
  }

  private static FormView.Option option(String value, String label) {
    return new FormView.Option(value, label, false, "");
  }
}
