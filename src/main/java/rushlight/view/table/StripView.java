package rushlight.view.table;

import java.util.List;
import rushlight.text.Message;
import rushlight.view.FormView;
import rushlight.view.sheet.StatView;

/**
 * What needs this seat's attention now.
 *
 * @param vitals the health of a player's own characters
 * @param turn whose turn it is, or empty outside a fight
 * @param yours whether this seat is being waited for, which the tab's title repeats
 * @param forAll what answers several of those that are owed at once
 */
public record StripView(
    List<Vital> vitals, Message turn, boolean yours, List<Owed> owed, List<FormView> forAll) {
  public record Vital(Message name, StatView health) {}

  /** An open prompt. The first form answers it; the referee also gets one that dismisses it. */
  public record Owed(String id, Message who, Message what, List<FormView> forms) {}
}
