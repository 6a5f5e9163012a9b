package rushlight.view.journal;

import java.util.List;
import rushlight.text.Message;
import rushlight.view.log.EntryView;

/**
 * A piece of the journal, to read: some of one night's log, what a search found in it, or a note.
 *
 * @param path where the whole of it is, below the campaign's address
 * @param text in Markdown
 */
public record ReadingView(
    Message title, Message caption, String path, String text, List<EntryView> entries) {}
