package rushlight.view.prep;

import java.util.ArrayList;
import java.util.List;
import rushlight.mechanics.prep.BestiaryPicks;
import rushlight.mechanics.prep.Encounter;
import rushlight.view.FormView;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.Region;

/**
 * The frame of the bestiary. Its monsters are not the game's, so the page fetches them.
 *
 * @param destinations where a monster can be added
 */
public record BestiaryView(String ruleset, List<FormView.Option> destinations) {
  public static Region pane(SeatViewBuilder sight) {
    List<FormView.Option> destinations = new ArrayList<>(List.of(option("", "the fight")));
    sight.scene().all(Encounter.KIND).stream()
        .filter(it -> !it.is(Encounter.PLAYED))
        .forEach(it -> destinations.add(option(it.id(), it.name())));
    destinations.add(option(BestiaryPicks.NEW_ENCOUNTER, "a new encounter"));
    var view = new BestiaryView(sight.memory().room().ruleset(), destinations);
    return Region.pane(
        "main", "Bestiary", "sheet", List.of(Region.of("bestiary", "play/bestiary", view)));
  }

  private static FormView.Option option(String value, String label) {
    return new FormView.Option(value, label, false, "");
  }
}
