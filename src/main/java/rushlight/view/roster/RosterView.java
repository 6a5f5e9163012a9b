package rushlight.view.roster;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rushlight.text.Message;
import rushlight.view.FormView;
import rushlight.view.sheet.ValueView;
import rushlight.view.table.CardView;

/**
 * One list on the roster. Its parts are its lines, or its graves.
 *
 * @param sort marching, absent or graves
 * @param empty what to say when there is nobody on it
 * @param awards experience and the like, for everyone on it
 */
public record RosterView(
    Message title, String sort, Message empty, List<FormView> awards, List<FormView> forms) {
  RosterView(Message title, String sort, Message empty) {
    this(title, sort, empty, List.of(), List.of());
  }

  /** The awards, and what should be pressed next, which stand beside the title. */
  public List<FormView> due() {
    return Stream.concat(awards.stream(), forms.stream().filter(FormView::main)).toList();
  }

  /** The other forms, which stand under the list. */
  public List<FormView> others() {
    return forms.stream().filter(form -> !form.main()).toList();
  }

  /**
   * Someone living.
   *
   * @param load what they carry, as their game counts it
   * @param forward where to post to move them up the marching order, or null
   */
  public record Line(
      CardView card,
      Message load,
      @Nullable String forward,
      @Nullable String back,
      List<FormView> forms) {}

  /** Someone dead. {@code day} is of the game's calendar. */
  public record Grave(
      CardView card, int day, ValueView cause, ValueView epitaph, List<FormView> forms) {}
}
