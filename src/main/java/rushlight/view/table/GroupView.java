package rushlight.view.table;

import java.util.List;
import rushlight.text.Message;
import rushlight.view.FormView;

/**
 * Those who act together. Its parts are the fighters.
 *
 * @param initiative the number that placed it, or empty
 * @param compact whether its members are characters, whose cards already show their numbers
 * @param alone whether it is one creature, whose own line already gives its name
 * @param forms the referee's small buttons that rearrange it
 */
public record GroupView(
    Message name,
    String initiative,
    boolean active,
    boolean compact,
    boolean alone,
    List<FormView> forms) {}
