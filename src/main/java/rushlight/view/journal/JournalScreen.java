package rushlight.view.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import rushlight.engine.api.Move;
import rushlight.engine.state.Entity;
import rushlight.mechanics.journal.JournalEditing;
import rushlight.mechanics.journal.Night;
import rushlight.mechanics.journal.Writing;
import rushlight.view.FormView;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.Region;

/** The journal screen: the table's notes, and its game nights with the latest first. */
public record JournalScreen(SeatViewBuilder sight) {

  public List<Region> regions() {
    return List.of(
        Region.pane("main", "Notes", "sheet", List.of(sight.keep("notes", this::notes))),
        Region.pane("side", "Nights", "party", List.of(sight.keep("nights", this::nights))));
  }

  private Region notes() {
    List<Region> notes =
        sight.by().seen(sight.scene().all(Writing.NOTE)).stream()
            .map(note -> leaf(note, ""))
            .toList();
    String none =
        "No notes yet. Keep names, rumours and plans here, where everyone can add to them.";
    List<FormView> start =
        sight
            .offered(sight.scene().party(), JournalEditing.START::equals)
            .map(SeatViewBuilder.Offered::view)
            .toList();
    return new Region(
        "notes", "journal/notes", new JournalView(notes.isEmpty() ? none : "", start), notes);
  }

  private Region nights() {
    List<Night> nights = sight.by().seen(Night.all(sight.scene()));
    List<Region> leaves = new ArrayList<>();
    for (int number = nights.size(); number > 0; number--) {
      Night night = nights.get(number - 1);
      leaves.add(leaf(night, JournalEntries.caption(night, number)));
    }
    String none =
        nights.isEmpty() ? "The first roll or word at the table begins the first night." : "";
    return new Region(
        "nights", "journal/nights", new JournalView(none, List.of()), List.copyOf(leaves));
  }

  private Region leaf(Writing writing, String caption) {
    Predicate<Move<?>> saves =
        move -> move.equals(JournalEditing.WRITE) || move.equals(JournalEditing.SUM_UP);
    JournalView.Leaf leaf =
        new JournalView.Leaf(
            writing.name(),
            writing.get(Entity.NAME),
            caption,
            writing.get(Writing.TEXT),
            writing instanceof Night night ? JournalEntries.path(night) : null,
            sight.action(writing, saves),
            sight.offered(writing, saves.negate()).map(SeatViewBuilder.Offered::view).toList());
    return Region.of("leaf-" + writing.id(), "journal/leaf", leaf);
  }
}
