package rushlight.view.roster;

import java.util.ArrayList;
import java.util.List;
import rushlight.engine.api.Move;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.text.Labelled;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.creature.Fate;
import rushlight.mechanics.gear.Stash;
import rushlight.mechanics.party.Graveyard;
import rushlight.mechanics.party.Marching;
import rushlight.text.Message;
import rushlight.view.FormView;
import rushlight.view.Forms;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.Region;
import rushlight.view.sheet.SheetPage;
import rushlight.view.table.PartyCards;

/** The roster screen: the party's own sheet, and everyone who is or was one of the party. */
public record RosterLines(SeatViewBuilder sight) {

  /** The list that someone living is on. */
  enum Place implements Labelled {
    ACTIVE,
    AWAY,
    RETIRED,
    @As("Out of play")
    OUT;

    static Place of(Creature who) {
      return switch (who.get(Creature.STANDING)) {
        case ACTIVE -> who.isPresent() ? ACTIVE : OUT;
        case AWAY -> AWAY;
        case RETIRED -> RETIRED;
      };
    }
  }

  public List<Region> regions() {
    Party party = sight.scene().party();
    Region sheet = sight.keep("party sheet", () -> new SheetPage(sight, party).region("shared"));
    return List.of(
        Region.pane("main", "Roster", "party", sight.keep("roster", () -> lists(party))),
        Region.pane("side", "Shared", "sheet", List.of(sheet)));
  }

  private List<Region> lists(Party party) {
    List<Region> lists = new ArrayList<>(List.of(marching(party)));
    for (Place place : List.of(Place.AWAY, Place.RETIRED, Place.OUT)) {
      List<Region> lines =
          party.everyone().stream()
              .filter(who -> !who.isDead() && Place.of(who) == place)
              .map(this::line)
              .toList();
      if (!lines.isEmpty()) {
        lists.add(
            list(Forms.word(place), new RosterView(place.label().todo(), "absent", ""), lines));
      }
    }
    List<Region> graves = Graveyard.of(party).stream().map(this::grave).toList();
    String none = graves.isEmpty() ? "Nobody has died yet." : "";
    lists.add(list("graves", new RosterView("Graveyard", "graves", none), graves));
    return List.copyOf(lists);
  }

  private Region marching(Party party) {
    List<Region> lines = party.present().stream().map(this::line).toList();
    List<FormView> forms =
        sight
            .offered(party, move -> move.place() == Move.Place.ROSTER || PartyCards.makes(move))
            .map(SeatViewBuilder.Offered::view)
            .toList();
    List<FormView> awards = lines.isEmpty() ? List.of() : sight.forms(party, Move.Place.AWARD);
    String none = lines.isEmpty() ? "Nobody is with the party. New characters line up here." : "";
    return list(
        "marching", new RosterView("Marching order", "marching", none, awards, forms), lines);
  }

  private static Region list(String id, RosterView view, List<Region> lines) {
    return new Region("roster-" + id, "roster/list", view, lines);
  }

  private Region line(Creature who) {
    // The id names the list, since a push keeps a part only within the region that had it.
    String id = Forms.word(Place.of(who)) + "-" + who.id();
    return sight.keep(id, () -> Region.of(id, "roster/line", view(who)));
  }

  private RosterView.Line view(Creature who) {
    Sheet.Box gear = sight.memory().sheet(who).boxes().getOrDefault(Panel.GEAR, new Sheet.Box());
    return new RosterView.Line(
        new PartyCards(sight).view(who),
        String.join(" · ", Message.todoAll(gear.notes())),
        sight.action(who, move -> move.id().equals(Marching.FORWARD)),
        sight.action(who, move -> move.id().equals(Marching.BACK)),
        sight.forms(who, Move.Place.ROSTER));
  }

  private Region grave(Creature who) {
    String id = "grave-" + who.id();
    return sight.keep(id, () -> Region.of(id, "roster/grave", stone(who)));
  }

  private RosterView.Grave stone(Creature who) {
    return new RosterView.Grave(
        new PartyCards(sight).view(who),
        Graveyard.dayOfDeath(who),
        sight.value(who, Fate.CAUSE, null, true),
        sight.value(who, Graveyard.EPITAPH, null, true),
        sight.offered(who, Stash.STRIP::equals).map(SeatViewBuilder.Offered::view).toList());
  }
}
