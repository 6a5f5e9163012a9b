package rushlight.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import rushlight.rules.Creature;
import rushlight.rules.Entity;
import rushlight.rules.Form;
import rushlight.rules.Move;
import rushlight.rules.Panel;
import rushlight.rules.Row;
import rushlight.rules.Sheet;
import rushlight.rules.mix.Mixer;

/** A whole sheet, for a seat that may read it, with each move drawn where its form asks to be. */
final class SheetPage {
  private static final Set<Move.Place> HERE = EnumSet.of(Move.Place.SHEET, Move.Place.TURN);

  private final Sight sight;
  private final Entity thing;
  private final Sheet sheet;
  private final List<Sight.Offered> unplaced;

  private record Box(List<StatView> stats, List<PanelView.Row> rows, List<String> notes) {}

  SheetPage(Sight sight, Entity thing) {
    this.sight = sight;
    this.thing = thing;
    this.sheet = sight.memory().sheet(thing);
    this.unplaced =
        new ArrayList<>(sight.offered(thing, move -> HERE.contains(move.place())).toList());
  }

  /** The same sheet can be on the page twice, so its ids start with where it is. */
  Region region(String where) {
    return region(where, panel -> !Mixer.PANELS.contains(panel));
  }

  Region region(String where, Predicate<Panel> wanted) {
    String id = where + "-" + thing.id();
    return new Region(id, "play/sheet", head(), panels(id, wanted));
  }

  List<Region> panels(String id, Predicate<Panel> wanted) {
    Map<Panel, Box> boxes =
        new TreeMap<>(Comparator.comparingInt(Panel::rank).thenComparing(Panel::title));
    sheet
        .boxes()
        .forEach((panel, box) -> boxes.put(panel, new Box(stats(box), rows(box), box.notes())));
    unplaced.forEach(
        it -> boxes.putIfAbsent(it.form().panel(), new Box(List.of(), List.of(), List.of())));
    boxes.keySet().removeIf(wanted.negate());
    List<Region> panels = new ArrayList<>();
    boxes.forEach((panel, box) -> panel(id, panel, box).ifPresent(panels::add));
    return panels;
  }

  private SheetView head() {
    return new SheetView(
        thing.id(),
        thing instanceof Creature who && !who.isFoe() ? Emblem.of(who) : null,
        sight.value(thing, Entity.NAME, thing.name(), sheet.names(thing)),
        sheet.caption(),
        sight.tags(thing));
  }

  private Optional<Region> panel(String sheetId, Panel panel, Box box) {
    List<FormView> forms = take(form -> form.panel().equals(panel));
    if (box.stats.isEmpty() && box.rows.isEmpty() && forms.isEmpty()) {
      return Optional.empty();
    }
    String id = Forms.id(sheetId, panel.rank(), panel.title());
    PanelView view =
        new PanelView(
            panel.title(),
            Forms.word(layoutOf(panel)),
            String.join(" · ", box.notes),
            sheet.loadOf(panel).map(PanelView.Load::of).orElse(null),
            box.rows,
            forms);
    return Optional.of(
        new Region(
            id,
            "play/panel",
            view,
            box.stats.stream().map(stat -> figure(id, panel, stat)).toList()));
  }

  /** A character's story is written once and seldom read, so it is folded once they are in play. */
  private Panel.Layout layoutOf(Panel panel) {
    boolean inPlay = thing instanceof Creature who && !who.isFoe() && !who.is(Creature.UNFINISHED);
    return inPlay && panel.equals(Panel.ABOUT) ? Panel.Layout.FOLDED : panel.layout();
  }

  private static Region figure(String panelId, Panel panel, StatView stat) {
    boolean gauge = panel.layout() == Panel.Layout.GAUGES && stat.max() != null;
    return Region.of(
        Forms.id(panelId, stat.value().id()), "play/stat", new PanelView.Figure(stat, gauge));
  }

  private List<StatView> stats(Sheet.Box box) {
    return box.stats().stream()
        .filter(stat -> sight.reads(thing, stat))
        .map(stat -> sight.stat(thing, stat, true, beside(stat.key())))
        .toList();
  }

  private List<PanelView.Row> rows(Sheet.Box box) {
    return box.rows().stream()
        .filter(row -> row.about() == null || sight.by().sees(row.about()))
        .map(row -> row(row, box))
        .toList();
  }

  private PanelView.Row row(Row row, Sheet.Box box) {
    Entity about = row.about();
    List<FormView> forms = new ArrayList<>(beside(row.key()));
    if (about != null) {
      forms.addAll(sight.forms(about, Move.Place.LINE));
    }
    String opens = about != null && sight.opens(about) ? about.id() : null;
    String holder = about == null ? "" : about.get(Entity.HOLDER);
    boolean packed = box.rows().stream().anyMatch(other -> other.key().equals(holder));
    return new PanelView.Row(
        Forms.id(row.key()), row.title(), row.detail(), opens, row.marked(), packed, forms);
  }

  private List<FormView> beside(String key) {
    return take(form -> form.beside().equals(key));
  }

  private List<FormView> take(Predicate<Form> wanted) {
    List<FormView> taken =
        unplaced.stream().filter(it -> wanted.test(it.form())).map(Sight.Offered::view).toList();
    unplaced.removeIf(it -> wanted.test(it.form()));
    return taken;
  }
}
