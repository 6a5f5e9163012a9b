package rushlight.view.journal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rushlight.text.Message;
import rushlight.view.FormView;

/**
 * The notes, or the game nights, on the journal screen. Its parts are the writings.
 *
 * @param empty what to say when there are none
 */
public record JournalView(Message empty, List<FormView> forms) {

  /**
   * A note, or a game night.
   *
   * @param title as it is stored, which for a night may be empty
   * @param caption which night it is, or empty for a note
   * @param text in Markdown
   * @param log where its log can be read, below the campaign's address, or null for a note
   * @param save where a rewriting goes, or null if this seat only watches
   */
  public record Article(
      Message heading,
      String title,
      Message caption,
      String text,
      @Nullable String log,
      @Nullable String save,
      List<FormView> forms) {}
}
