package rushlight.view;

import java.util.List;
import java.util.stream.Stream;
import rushlight.rules.Entity;
import rushlight.rules.Fight;
import rushlight.rules.Folio;
import rushlight.rules.Prep;
import rushlight.rules.Scene;
import rushlight.rules.Words;

/** What the referee keeps to hand between fights: whichever of these sheets the game describes. */
record Dashboard(Sight sight) {
  List<Region> regions() {
    Region party = sight.keep("party", new PartyCards(sight)::everyone);
    Region notes = pile("Private", Prep.of(sight.scene(), Prep.NOTES));
    return List.of(
        Region.pane("main", "Prep", "sheet", List.of(sight.keep("prep", this::sheets))),
        Region.pane("side", "Party, notes", "party", List.of(party, notes)));
  }

  private Region sheets() {
    Scene scene = sight.scene();
    Region running = pile("Running", Folio.of(scene), scene.clock());
    Region prepared =
        pile("Prepared", Prep.of(scene, Prep.ENCOUNTERS), Prep.of(scene, Prep.TABLES));
    DashboardView view = new DashboardView(fight(), scene.fight().isOn());
    return new Region("prep", "play/dashboard", view, List.of(running, prepared));
  }

  private String fight() {
    Fight fight = sight.scene().fight();
    if (fight.isOn()) {
      return Marker.of(fight, sight.by()).heading();
    }
    return fight.foes().isEmpty() ? "" : Words.count(fight.foes().size(), "foe") + " at the table";
  }

  private Region pile(String title, Entity... things) {
    List<Region> sheets =
        Stream.of(things)
            .filter(sight::opens)
            .map(it -> sight.keep("prep " + it.id(), () -> new SheetPage(sight, it).region("prep")))
            .toList();
    return new Region(Forms.id(title), "play/pile", new DashboardView.Pile(title), sheets);
  }
}
