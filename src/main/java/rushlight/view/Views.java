package rushlight.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rushlight.game.Game;
import rushlight.rules.Lists;
import rushlight.rules.Move;
import rushlight.rules.Scene;
import rushlight.rules.Viewer;

/**
 * Every seat's page for one state of a game. What several seats see alike is built once. Not safe
 * for more than one thread.
 */
public final class Views {
  private final Room room;
  private final Sheets sheets;
  private final LogLines log;
  private final Map<Look, List<Region>> pages = new HashMap<>();

  private record Look(Viewer by, Screen screen) {}

  public Views(Game game, Room room) {
    this(game, room, new LogLines(game));
  }

  private Views(Game game, Room room, LogLines log) {
    this.room = room;
    this.sheets = new Sheets(game.scene());
    this.log = log;
  }

  /** The views of a later state, which keep the log's entries that have not changed. */
  public Views next(Game game, Room laterRoom) {
    return new Views(game, laterRoom, log.next(game));
  }

  /** A seat's page, with the sheet of the thing with this id, if any, open in its drawer. */
  public Region page(Viewer by, Screen screen, String open) {
    List<Region> parts =
        Lists.plus(pages.computeIfAbsent(new Look(by, screen), this::regions), drawer(by, open));
    PageView frame = new PageView(room.campaign(), by.referee(), Forms.word(screen), screen.path());
    return new Region("page", "play/page", frame, parts);
  }

  private List<Region> regions(Look look) {
    Sight sight = new Sight(sheets, look.by);
    List<Region> regions = new ArrayList<>(List.of(header(sight, look.screen), Strip.of(sight)));
    regions.addAll(
        switch (look.screen) {
          case TABLE -> table(sight);
        });
    regions.add(log.seenBy(look.by));
    return regions;
  }

  private List<Region> table(Sight sight) {
    PartyCards party = new PartyCards(sight, room);
    Region fight = new FightLines(sight).region();
    return sight.by().referee()
        ? List.of(party.everyone(), fight)
        : List.of(party.mine(), party.everyone(), fight);
  }

  private Region header(Sight sight, Screen screen) {
    Scene scene = sight.scene();
    HeaderView header =
        new HeaderView(
            room.campaign(),
            room.ruleset(),
            scene.clock().name(),
            sight.by().referee(),
            sight.forms(scene.clock(), Move.Place.CLOCK),
            sight.forms(scene.party(), Move.Place.MENU),
            Stream.of(Screen.values())
                .filter(other -> other != screen && other.isFor(sight.by()))
                .map(other -> new HeaderView.Page(other.title(), other.path()))
                .toList(),
            Stream.of(scene.party(), scene.options())
                .filter(scene.rules()::describes)
                .map(thing -> new HeaderView.Link(thing.name(), thing.id()))
                .toList());
    List<PresenceView.Person> people =
        room.occupants().stream()
            .map(it -> new PresenceView.Person(it.seat().name(), it.seat().referee(), it.online()))
            .toList();
    Region presence = Region.of("presence", "play/presence", new PresenceView(people));
    return new Region("header", "play/header", header, List.of(presence));
  }

  private Region drawer(Viewer by, String open) {
    Sight sight = new Sight(sheets, by);
    List<Region> sheet =
        sight.scene().find(open).filter(sight::opens).stream()
            .map(thing -> new SheetPage(sight, thing).region("open"))
            .toList();
    return new Region("drawer", "play/drawer", new DrawerView(!sheet.isEmpty()), sheet);
  }
}
