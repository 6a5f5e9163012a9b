package rushlight.view.prep;

import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Scene;
import rushlight.engine.text.Words;
import rushlight.engine.things.Fight;
import rushlight.engine.things.HandoutFolder;
import rushlight.engine.things.Prep;
import rushlight.view.Forms;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.Region;
import rushlight.view.sheet.SheetPage;
import rushlight.view.table.PartyCards;
import rushlight.view.table.TurnMarker;

/** What the referee keeps to hand between fights: whichever of these sheets the game describes. */
public record Dashboard(SeatViewBuilder sight) {
  public List<Region> regions() {
    Region party = sight.keep("party", new PartyCards(sight)::everyone);
    Region notes = pile("Private", Prep.of(sight.scene(), Prep.NOTES));
    return List.of(
        Region.pane("main", "Prep", "sheet", List.of(sight.keep("prep", this::sheets))),
        Region.pane("side", "Party, notes", "party", List.of(party, notes)));
  }

  private Region sheets() {
    Scene scene = sight.scene();
    Region running = pile("Running", HandoutFolder.of(scene), scene.clock());
    Region prepared =
        pile("Prepared", Prep.of(scene, Prep.ENCOUNTERS), Prep.of(scene, Prep.TABLES));
    DashboardView view = new DashboardView(fight(), scene.fight().isOn());
    return new Region("prep", "play/dashboard", view, List.of(running, prepared));
  }

  private String fight() {
    Fight fight = sight.scene().fight();
    if (fight.isOn()) {
      return TurnMarker.of(fight, sight.by()).heading();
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
