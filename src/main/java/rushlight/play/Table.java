package rushlight.play;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import rushlight.campaign.Campaign;
import rushlight.campaign.Directory;
import rushlight.campaign.Seat;
import rushlight.campaign.Seats;
import rushlight.game.Command;
import rushlight.game.Entry;
import rushlight.game.Game;
import rushlight.view.LogLines;
import rushlight.view.Printout;
import rushlight.view.Region;
import rushlight.view.Room;
import rushlight.view.Screen;
import rushlight.view.Views;
import rushlight.web.Packed;

/**
 * A campaign with the pages that are open on it. Its lock is not the campaign's: the next command
 * can be decided and stored while the last is being pushed.
 */
public final class Table {
  private static final int MOST_PAGES_FOR_A_SEAT = 12;
  private static final int MOST_PAGES = 200;

  private final Campaign campaign;
  private final String ruleset;
  private final Seats seats;
  private final Renderer renderer;
  private final List<Watcher> watchers = new CopyOnWriteArrayList<>();
  private final Views views;
  private volatile Directory.Listing listing;
  private Game shown;

  Table(
      Campaign campaign,
      Directory.Listing listing,
      String ruleset,
      Seats seats,
      Renderer renderer) {
    this.campaign = campaign;
    this.listing = listing;
    this.ruleset = ruleset;
    this.seats = seats;
    this.renderer = renderer;
    campaign.seat(seats.of(listing.id()));
    this.shown = campaign.game();
    this.views = new Views(shown, room());
  }

  public Game game() {
    return campaign.game();
  }

  /** Plays a command, stores it, and then shows it to everyone. */
  public void play(Seat seat, Command command, String key) {
    try {
      campaign.play(seat.viewer(), command, key);
    } finally {
      // Even a refusal may have found that another server has moved the game on.
      push();
    }
  }

  public Stream<Entry> history(Game game) {
    return campaign.history(game);
  }

  public Printout printout() {
    return new Printout(game(), room());
  }

  Packed page(Seat seat, Screen screen, String open, String csrf) {
    return renderer.page(at(), view(seat, screen, open), csrf);
  }

  String earlier(Seat seat, String entryId) {
    return html(LogLines.earlier(campaign.before(entryId), seat.viewer()), "");
  }

  Journal journal(Seat seat) {
    return new Journal(campaign, seat.viewer());
  }

  String html(Region region, String csrf) {
    return renderer.html(at(), region, csrf);
  }

  synchronized void watch(Watcher watcher) {
    if (pagesOf(watcher.sitter.seat()) >= MOST_PAGES_FOR_A_SEAT) {
      watcher.turnAway("This seat has " + MOST_PAGES_FOR_A_SEAT + " pages open. Close one.");
    } else if (watchers.size() >= MOST_PAGES) {
      watcher.turnAway("This table has " + MOST_PAGES + " pages open. Someone must close one.");
    } else {
      watchers.add(watcher);
      roomChanged();
    }
  }

  synchronized void open(Watcher watcher, String sheet) {
    watcher.open = sheet;
    if (watchers.contains(watcher)) {
      push(watcher);
    }
  }

  synchronized void leave(Watcher watcher) {
    if (watchers.remove(watcher)) {
      roomChanged();
    }
  }

  /** Takes up a change to the campaign's name or seats. */
  synchronized void lobbyChanged(Directory directory) {
    listing = directory.get(listing.id());
    campaign.seat(seats.of(listing.id()));
    roomChanged();
  }

  private void roomChanged() {
    look();
    push();
  }

  /** Brings every page to the latest state, so none can ever be sent an older one after it. */
  private synchronized void push() {
    watchers.forEach(this::push);
    views.rest();
  }

  private void push(Watcher watcher) {
    if (!seats.stillSits(watcher.sitter)) {
      watcher.unseat();
      return;
    }
    Region page = view(watcher.sitter.seat(), watcher.screen, watcher.open);
    String html = new Push(renderer, at()).between(watcher.sent, page);
    watcher.sent = page;
    watcher.send(html);
  }

  @SuppressWarnings("ReferenceEquality") // A game is replaced whenever it changes.
  private synchronized Region view(Seat seat, Screen screen, String open) {
    if (shown != game()) {
      look();
    }
    return views.page(seat.viewer(), screen, open);
  }

  private void look() {
    shown = game();
    views.show(shown, room());
  }

  private Room room() {
    List<Room.Occupant> occupants =
        seats.of(listing.id()).stream()
            .map(seat -> new Room.Occupant(seat.viewer(), pagesOf(seat) > 0))
            .toList();
    return new Room(listing.name(), ruleset, occupants);
  }

  private long pagesOf(Seat seat) {
    return watchers.stream()
        .filter(watcher -> watcher.sitter.seat().id().equals(seat.id()))
        .count();
  }

  private String at() {
    return "/c/" + listing.id();
  }
}
