package rushlight.view;

import java.util.List;

/**
 * A move on offer. It posts its inputs to {@code action}, below the campaign's address.
 *
 * @param id stable, and unique within its region
 * @param look button (no inputs); split (the button plays it at once, and a disclosure holds the
 *     inputs); folded (the button unfolds the inputs); open (the inputs are in view); instant (one
 *     choice, sent as soon as it changes)
 * @param hint a few words under or beside the label, or empty
 * @param main whether it is the thing to press next
 * @param key its keyboard shortcut, or empty
 * @param chance that it succeeds as it starts, such as "60%", or empty
 * @param odds where its odds can be asked for, below the campaign's address, or empty
 */
public record FormView(
    String id,
    String action,
    String label,
    String look,
    String hint,
    boolean main,
    String key,
    String chance,
    String odds,
    List<Input> inputs) {

  /**
   * One thing that a form asks.
   *
   * @param kind line, prose, number, flag, choice, choices (any number of the options) or buttons
   *     (each option submits the form)
   * @param value what it starts as; a flag is "true" or "false"
   * @param hint a placeholder, or empty
   * @param options for a line, these are suggestions
   */
  public record Input(
      String name, String kind, String label, String value, String hint, List<Option> options) {}

  /** One answer to a choice. One that has a reason why not is shown but cannot be picked. */
  public record Option(String value, String label, boolean picked, String whyNot) {}
}
