package rushlight.view.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The head of the sheet of a creature, an item, the party or the options. Panels are its parts. */
public record SheetView(
    String thing, @Nullable Emblem emblem, ValueView name, String caption, List<TagView> tags) {}
