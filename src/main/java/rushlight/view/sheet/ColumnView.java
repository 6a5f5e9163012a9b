package rushlight.view.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rushlight.text.Message;
import rushlight.view.FormView;

/**
 * A column of cards or sheets, which are its parts.
 *
 * @param opens the id of the sheet that its title opens, or null
 * @param empty what to do when it has none, or empty
 * @param invites whether inviting players is the thing to do next
 * @param beside buttons beside its title
 * @param under buttons under its parts
 * @param making the ways to make a character
 */
public record ColumnView(
    Message title,
    @Nullable String opens,
    Message empty,
    boolean invites,
    List<FormView> beside,
    List<FormView> under,
    List<FormView> making) {}
