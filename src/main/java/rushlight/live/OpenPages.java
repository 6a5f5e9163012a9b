package rushlight.live;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rushlight.campaign.Campaign;
import rushlight.engine.run.Game;
import rushlight.engine.state.Lists;
import rushlight.lobby.CampaignDirectory;
import rushlight.lobby.Seat;
import rushlight.lobby.Seats;
import rushlight.text.Language;
import rushlight.text.Message;
import rushlight.view.PageContext;
import rushlight.view.Screen;
import rushlight.view.Views;
import rushlight.view.cache.Region;
import rushlight.web.CompressedBody;

/**
 * The pages that are open on one campaign, and what each is shown. Its lock is not the campaign's:
 * the next command can be decided and stored while the last is being pushed.
 */
final class OpenPages {
  private static final Logger LOG = LoggerFactory.getLogger(OpenPages.class);
  private static final int MOST_PAGES_FOR_A_SEAT = 12;
  private static final int MOST_PAGES = 200;

  private final Campaign campaign;
  private final String id;
  private final Seats seats;
  private final RegionRenderer renderer;
  private final HeapBudget.Share share;
  private final List<OpenPage> watchers = new CopyOnWriteArrayList<>();
  private final Views views;
  private volatile Set<String> onlineElsewhere = Set.of();
  private volatile PageContext room;
  private Game shown;

  OpenPages(
      Campaign campaign,
      CampaignDirectory.Listing listing,
      String ruleset,
      Seats seats,
      RegionRenderer renderer,
      HeapBudget.Share share) {
    this.campaign = campaign;
    this.id = listing.id();
    this.seats = seats;
    this.renderer = renderer;
    this.share = share;
    campaign.seat(seats.of(id));
    this.shown = campaign.game();
    this.room = room(listing.name(), ruleset);
    this.views = new Views(shown, room, renderer.language());
  }

  Language language() {
    return renderer.language();
  }

  PageContext room() {
    return room;
  }

  List<OpenPage> watchers() {
    return List.copyOf(watchers);
  }

  /** The ids of the seats that have a page open on this server. */
  Set<String> onlineHere() {
    return watchers.stream()
        .map(watcher -> watcher.session.seat().id())
        .collect(Collectors.toSet());
  }

  /** Takes those of other servers, which makes the lobby stale if they have changed. */
  void onlineElsewhere(Set<String> seatIds) {
    onlineElsewhere = seatIds;
  }

  /** About how much of the heap its game takes. */
  long bytes() {
    return share.bytesOf(campaign.game());
  }

  synchronized CompressedBody page(Seat seat, Screen screen, String open, String csrf) {
    try {
      return renderer.page(RegionRenderer.Reader.at(seat, csrf), view(seat, screen, open));
    } finally {
      views.rest();
    }
  }

  synchronized void watch(OpenPage watcher) {
    if (pagesOf(watcher.session.seat()) >= MOST_PAGES_FOR_A_SEAT) {
      watcher.turnAway(
          Message.of("This seat has {} pages open. Close one.", MOST_PAGES_FOR_A_SEAT));
    } else if (watchers.size() >= MOST_PAGES) {
      watcher.turnAway(
          Message.of("This table has {} pages open. Someone must close one.", MOST_PAGES));
    } else {
      share
          .open(campaign.game())
          .map(lack -> Message.of("{} The page will join by itself when there is room.", lack))
          .ifPresentOrElse(watcher::turnAway, () -> admit(watcher));
    }
  }

  private void admit(OpenPage watcher) {
    // A referee's page has the most to draw, so it does not hold up the players'.
    watchers.add(watcher.session.seat().isReferee() ? watchers.size() : 0, watcher);
    roomChanged(room.campaign());
  }

  synchronized void open(OpenPage watcher, String sheet) {
    watcher.open = sheet;
    if (watchers.contains(watcher)) {
      push(watcher);
      views.rest();
    }
  }

  synchronized void leave(OpenPage watcher) {
    if (watchers.remove(watcher)) {
      roomChanged(room.campaign());
    }
  }

  /** Takes up a change to the campaign's name or seats. */
  synchronized void lobbyChanged(CampaignDirectory directory) {
    String name = directory.get(id).name();
    campaign.seat(seats.of(id));
    roomChanged(name);
  }

  /** Whether another server has changed the campaign's name or seats, or ended a page's sign-in. */
  boolean isLobbyStale(String name) {
    return !room.equals(room(name, room.ruleset()))
        || !watchers.stream().allMatch(watcher -> seats.isCurrent(watcher.session));
  }

  /** Brings every page to the latest state, so none can ever be sent an older one after it. */
  synchronized void push() {
    watchers.forEach(this::push);
    views.rest();
    share.keep(watchers.size());
  }

  /** A page that cannot be brought up to date is closed, so that it does not pass for live. */
  private void push(OpenPage watcher) {
    try {
      update(watcher);
    } catch (RuntimeException | StackOverflowError e) {
      LOG.error("A page of campaign {} could not be updated", id, e);
      watcher.fail();
    }
  }

  private void update(OpenPage watcher) {
    if (!seats.isCurrent(watcher.session)) {
      watcher.unseat();
      return;
    }
    Seat seat = watcher.session.seat();
    Region page = view(seat, watcher.screen, watcher.open);
    String html = new PagePatch(renderer, seat).between(watcher.sent, page, views.log());
    watcher.sent = new PagePatch.Sent(page.outline(), views.log());
    watcher.send(html);
  }

  private void roomChanged(String name) {
    room = room(name, room.ruleset());
    look();
    push();
  }

  @SuppressWarnings("ReferenceEquality") // A game is replaced whenever it changes.
  private Region view(Seat seat, Screen screen, String open) {
    if (shown != campaign.game()) {
      look();
    }
    return views.page(seat.viewer(), screen, open);
  }

  private void look() {
    Game latest = campaign.game();
    views.show(latest, room);
    shown = latest;
  }

  private PageContext room(String name, String ruleset) {
    List<Seat> seated = seats.of(id);
    return new PageContext(
        name,
        ruleset,
        Lists.each(seated, Seat::viewer),
        Set.copyOf(Lists.each(Lists.those(seated, this::isOnline), Seat::viewer)));
  }

  private boolean isOnline(Seat seat) {
    return pagesOf(seat) > 0 || onlineElsewhere.contains(seat.id());
  }

  private long pagesOf(Seat seat) {
    return watchers.stream()
        .filter(watcher -> watcher.session.seat().id().equals(seat.id()))
        .count();
  }
}
