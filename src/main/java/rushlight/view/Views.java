package rushlight.view;

import static rushlight.view.FailureView.guard;
import static rushlight.view.FailureView.guardAll;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import rushlight.engine.api.Move;
import rushlight.engine.run.Game;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Viewer;
import rushlight.view.cache.Region;
import rushlight.view.cache.ViewCache;
import rushlight.view.journal.JournalScreen;
import rushlight.view.journal.ShownView;
import rushlight.view.log.LogLines;
import rushlight.view.log.SayView;
import rushlight.view.prep.BestiaryView;
import rushlight.view.prep.Dashboard;
import rushlight.view.roster.RosterLines;
import rushlight.view.rules.MixerPage;
import rushlight.view.sheet.DrawerView;
import rushlight.view.sheet.SheetPage;
import rushlight.view.table.FightLines;
import rushlight.view.table.PartyCards;
import rushlight.view.table.Strip;

/** Every seat's page at one table. Not safe for more than one thread. */
public final class Views {
  private final ViewCache memory;
  private LogLines log;

  public Views(Game game, PageContext room) {
    this.memory = new ViewCache(game, room);
    this.log = LogLines.of(game);
  }

  /** Moves on to a later state of the same game. */
  public void show(Game game, PageContext room) {
    memory.show(game.state(), room);
    log = LogLines.of(game);
  }

  public LogLines log() {
    return log;
  }

  /** Lets go of what was needed only while pages were being built. */
  public void rest() {
    memory.rest();
  }

  /** A seat's page, with the sheet of the thing with this id, if any, open in its drawer. */
  public Region page(Viewer by, Screen screen, String open) {
    SeatViewBuilder sight = new SeatViewBuilder(memory, by);
    List<Region> parts = new ArrayList<>();
    parts.add(guard("header", () -> sight.keep(screen.name(), () -> header(sight, screen))));
    parts.add(kept(sight, "strip", () -> Strip.of(sight)));
    parts.addAll(guardAll("main", () -> body(sight, screen)));
    parts.addAll(List.of(log.seenBy(by), drawer(sight, open)));
    parts.add(kept(sight, "shown", () -> ShownView.of(sight)));
    if (!by.isSpectator()) {
      parts.add(sight.share("say", () -> SayView.of(sight)));
    }
    PageView frame =
        new PageView(
            memory.room().campaign(),
            by.referee(),
            by.isSpectator(),
            Forms.word(screen),
            screen.path(),
            parts.stream()
                .filter(part -> part.template().equals(PaneView.TEMPLATE))
                .map(part -> (PaneView) part.model())
                .toList());
    return new Region("page", "play/page", frame, parts);
  }

  private static List<Region> body(SeatViewBuilder sight, Screen screen) {
    return switch (screen) {
      case TABLE -> table(sight);
      case JOURNAL -> new JournalScreen(sight).regions();
      case MIXER -> sight.keep("mixer", new MixerPage(sight)::regions);
      case ROSTER -> new RosterLines(sight).regions();
      case PREP -> new Dashboard(sight).regions();
      case BESTIARY -> List.of(sight.keep("bestiary", () -> BestiaryView.pane(sight)));
    };
  }

  private static List<Region> table(SeatViewBuilder sight) {
    PartyCards cards = new PartyCards(sight);
    Region party = kept(sight, "party", cards::everyone);
    Region fight = kept(sight, "fight", () -> new FightLines(sight).region());
    return sight.by().referee() || sight.by().isSpectator()
        ? List.of(party, fight)
        : List.of(kept(sight, "mine", cards::mine), party, fight);
  }

  private static Region kept(SeatViewBuilder sight, String id, Supplier<Region> build) {
    return guard(id, () -> sight.keep(id, build));
  }

  private Region header(SeatViewBuilder sight, Screen screen) {
    PageContext room = memory.room();
    Scene scene = sight.scene();
    HeaderView header =
        new HeaderView(
            room.campaign(),
            room.ruleset(),
            scene.clock().name(),
            new HeaderView.Link(scene.clock().reminders().todo(), scene.clock().id()),
            sight.by().referee(),
            sight.by().isSpectator(),
            sight.forms(scene.clock(), Move.Place.CLOCK),
            sight.forms(scene.party(), Move.Place.MENU),
            screen.path(),
            Stream.of(scene.party(), scene.options())
                .filter(scene.rules()::describes)
                .map(thing -> new HeaderView.Link(thing.name(), thing.id()))
                .toList());
    return new Region(
        "header", "play/header", header, List.of(sight.share("presence", this::presence)));
  }

  private Region presence() {
    List<PresenceView.Person> people =
        memory.room().seats().stream()
            .map(
                seat -> new PresenceView.Person(seat.name(), seat.referee(), memory.isOnline(seat)))
            .toList();
    return Region.of("presence", "play/presence", new PresenceView(people));
  }

  private static Region drawer(SeatViewBuilder sight, String open) {
    List<Region> sheet =
        sight.scene().find(open).filter(sight::opens).stream()
            .map(
                thing ->
                    kept(sight, "open-" + open, () -> new SheetPage(sight, thing).region("open")))
            .toList();
    return new Region("drawer", "play/drawer", new DrawerView(!sheet.isEmpty()), sheet);
  }
}
