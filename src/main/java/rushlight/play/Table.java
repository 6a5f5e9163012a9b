package rushlight.play;

import java.util.List;
import java.util.Set;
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
  private final String at;
  private final String ruleset;
  private final Seats seats;
  private final Renderer renderer;
  private final Capacity capacity;
  private final List<Watcher> watchers = new CopyOnWriteArrayList<>();
  private final Views views;
  private volatile Directory.Listing listing;
  private Game shown;
  private Room room;

  /** What it has taken of the capacity. */
  private long bytes;

  Table(
      Campaign campaign,
      Directory.Listing listing,
      String ruleset,
      Seats seats,
      Renderer renderer,
      Capacity capacity) {
    this.capacity = capacity;
    this.campaign = campaign;
    this.listing = listing;
    this.at = "/c/" + listing.id();
    this.ruleset = ruleset;
    this.seats = seats;
    this.renderer = renderer;
    campaign.seat(seats.of(listing.id()));
    this.shown = campaign.game();
    this.room = room();
    this.views = new Views(shown, room);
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

  synchronized Packed page(Seat seat, Screen screen, String open, String csrf) {
    try {
      return renderer.page(reader(seat, csrf), view(seat, screen, open));
    } finally {
      views.rest();
    }
  }

  String earlier(Seat seat, String entryId) {
    return html(seat, LogLines.earlier(campaign.before(entryId), seat.viewer()));
  }

  Journal journal(Seat seat) {
    return new Journal(campaign, seat.viewer());
  }

  String html(Seat seat, Region region) {
    return renderer.html(reader(seat, ""), region);
  }

  synchronized void watch(Watcher watcher) {
    if (pagesOf(watcher.sitter.seat()) >= MOST_PAGES_FOR_A_SEAT) {
      watcher.turnAway("This seat has " + MOST_PAGES_FOR_A_SEAT + " pages open. Close one.");
    } else if (watchers.size() >= MOST_PAGES) {
      watcher.turnAway("This table has " + MOST_PAGES + " pages open. Someone must close one.");
    } else if (watchers.isEmpty() && !admitted()) {
      watcher.turnAway("This server is full. The page will join by itself when there is room.");
    } else {
      // A referee's page has the most to draw, so it does not hold up the players'.
      watchers.add(watcher.sitter.seat().isReferee() ? watchers.size() : 0, watcher);
      roomChanged();
    }
  }

  synchronized void open(Watcher watcher, String sheet) {
    watcher.open = sheet;
    if (watchers.contains(watcher)) {
      push(watcher);
      views.rest();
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

  private boolean admitted() {
    long needed = Capacity.bytesOf(game());
    bytes = capacity.takes(needed) ? needed : 0;
    return bytes > 0;
  }

  private void weigh() {
    long now =
        watchers.isEmpty() ? 0 : Capacity.bytesOf(shown) + watchers.size() * Capacity.PAGE_BYTES;
    capacity.change(now - bytes);
    bytes = now;
  }

  private void roomChanged() {
    room = room();
    look();
    push();
  }

  /** Brings every page to the latest state, so none can ever be sent an older one after it. */
  private synchronized void push() {
    watchers.forEach(this::push);
    views.rest();
    weigh();
  }

  private void push(Watcher watcher) {
    if (!seats.stillSits(watcher.sitter)) {
      watcher.unseat();
      return;
    }
    Seat seat = watcher.sitter.seat();
    Region page = view(seat, watcher.screen, watcher.open);
    String html =
        new Push(renderer, reader(seat, ""), seat.viewer())
            .between(watcher.sent, page, views.log());
    watcher.sent = new Push.Sent(page.outline(), views.log());
    watcher.send(html);
  }

  @SuppressWarnings("ReferenceEquality") // A game is replaced whenever it changes.
  private Region view(Seat seat, Screen screen, String open) {
    if (shown != game()) {
      look();
    }
    return views.page(seat.viewer(), screen, open);
  }

  private void look() {
    shown = game();
    views.show(shown, room);
  }

  private Room room() {
    List<Seat> seated = seats.of(listing.id());
    return new Room(
        listing.name(),
        ruleset,
        seated.stream().map(Seat::viewer).toList(),
        Set.copyOf(seated.stream().filter(seat -> pagesOf(seat) > 0).map(Seat::viewer).toList()));
  }

  private long pagesOf(Seat seat) {
    return watchers.stream()
        .filter(watcher -> watcher.sitter.seat().id().equals(seat.id()))
        .count();
  }

  private Renderer.Reader reader(Seat seat, String csrf) {
    return new Renderer.Reader(at, seat.isReferee(), csrf);
  }
}
