package rushlight.live;

import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsConnectContext;
import io.javalin.websocket.WsContext;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.limits.UnsentBytes;
import rushlight.lobby.CampaignLimits;
import rushlight.lobby.SeatGuard;
import rushlight.lobby.SeatSession;
import rushlight.view.Screen;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** The socket that keeps a page up to date. A page says on it which sheet is open, and pings. */
public record LiveSocket(
    LiveCampaigns campaigns, CampaignLimits limits, Heartbeat heartbeat, UnsentBytes unsent)
    implements Routes {
  private static final String WATCHING = "watching";
  private static final String PING = "ping";
  private static final int MOST_BYTES_UNSENT = 16_000_000;
  private static final int LONGEST_MESSAGE = 1024;
  private static final Pattern OPEN = Pattern.compile("\"open\":\"(\\w*)\"");

  /** Holding the table is what keeps it in memory. */
  private record Watching(LiveCampaign table, OpenPage watcher) {}

  public LiveSocket(LiveCampaigns campaigns, CampaignLimits limits, Heartbeat heartbeat) {
    this(campaigns, limits, heartbeat, new UnsentBytes(MOST_BYTES_UNSENT));
  }

  @Override
  public void addTo(RoutesConfig routes) {
    Stream.of(Screen.values()).forEach(screen -> addTo(routes, screen));
  }

  private void addTo(RoutesConfig routes, Screen screen) {
    String address = CampaignPage.address(screen) + "/live";
    routes.wsBeforeUpgrade(address, ctx -> CampaignPage.seatAt(ctx, screen));
    routes.ws(
        address,
        socket -> {
          socket.onConnect(ctx -> connect(ctx, screen));
          socket.onMessage(ctx -> watching(ctx).ifPresent(it -> hear(it, ctx.message())));
          socket.onClose(this::close);
          // A dropped connection is routine, and its close follows.
          socket.onError(ctx -> ctx.session.disconnect());
        });
  }

  private void connect(WsConnectContext ctx, Screen screen) {
    SeatSession session = SeatGuard.session(ctx);
    var watcher = new OpenPage(session, screen, ctx.session, unsent, campaigns.language());
    ctx.session.setMaxTextMessageSize(LONGEST_MESSAGE);
    heartbeat.add(ctx.session);
    try {
      campaigns.using(session.seat(), table -> watch(ctx, table, watcher));
    } catch (Problem busy) {
      watcher.turnAway(busy.why());
    }
  }

  /** A page that is turned away must not keep the table in memory while its socket closes. */
  private static LiveCampaign watch(WsContext ctx, LiveCampaign table, OpenPage watcher) {
    ctx.attribute(WATCHING, new Watching(table, watcher));
    table.audience().watch(watcher);
    if (!table.audience().watchers().contains(watcher)) {
      ctx.attribute(WATCHING, null);
    }
    return table;
  }

  private void close(WsContext ctx) {
    heartbeat.remove(ctx.session);
    watching(ctx).ifPresent(it -> it.table.audience().leave(it.watcher));
  }

  private void hear(Watching it, String message) {
    try {
      if (message.equals(PING)) {
        limits.ping(it.watcher.session.seat());
        it.watcher.pong();
      } else {
        open(it, OPEN.matcher(message));
      }
    } catch (Problem tooMany) {
      it.watcher.turnAway(tooMany.why());
    }
  }

  private void open(Watching it, Matcher sheet) {
    limits.countRead(it.watcher.session.seat());
    if (sheet.find()) {
      it.table.audience().open(it.watcher, sheet.group(1));
    }
  }

  private static Optional<Watching> watching(WsContext ctx) {
    return Optional.ofNullable(ctx.attribute(WATCHING));
  }
}
