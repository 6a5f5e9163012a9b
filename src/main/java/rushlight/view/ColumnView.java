package rushlight.view;

import java.util.List;

/**
 * A titled list of other regions: the party's cards, or a player's own sheets.
 *
 * @param empty what to do next, when there is nothing to list
 */
public record ColumnView(String title, String empty, List<FormView> forms) {}
