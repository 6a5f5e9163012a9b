package rushlight.play;

import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsConnectContext;
import io.javalin.websocket.WsContext;
import io.javalin.websocket.WsMessageContext;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.campaign.SeatGuard;
import rushlight.campaign.Sitter;
import rushlight.view.Screen;
import rushlight.web.Routes;

/** The socket that keeps a page up to date. All that a page says on it is which sheet is open. */
public record LiveSocket(Tables tables) implements Routes {
  private static final String WATCHING = "watching";
  private static final int PING_SECONDS = 15;
  private static final int LONGEST_MESSAGE = 1024;
  private static final Pattern OPEN = Pattern.compile("\"open\":\"(\\w*)\"");

  /** Holding the table is what keeps it in memory. */
  private record Watching(Table table, Watcher watcher) {}

  @Override
  public void addTo(RoutesConfig routes) {
    Stream.of(Screen.values()).forEach(screen -> addTo(routes, screen));
  }

  private void addTo(RoutesConfig routes, Screen screen) {
    String address = TablePage.address(screen) + "/live";
    routes.wsBeforeUpgrade(address, ctx -> TablePage.seatAt(ctx, screen));
    routes.ws(
        address,
        socket -> {
          socket.onConnect(ctx -> connect(ctx, screen));
          socket.onMessage(LiveSocket::open);
          socket.onClose(ctx -> watching(ctx).ifPresent(it -> it.table.leave(it.watcher)));
          // A dropped connection is routine, and its close follows.
          socket.onError(ctx -> ctx.session.disconnect());
        });
  }

  private void connect(WsConnectContext ctx, Screen screen) {
    Sitter sitter = SeatGuard.sitter(ctx);
    Watching watching =
        new Watching(tables.of(sitter.seat()), new Watcher(sitter, screen, ctx.session));
    ctx.session.setMaxTextMessageSize(LONGEST_MESSAGE);
    ctx.enableAutomaticPings(PING_SECONDS, TimeUnit.SECONDS);
    ctx.attribute(WATCHING, watching);
    watching.table.watch(watching.watcher);
  }

  private static void open(WsMessageContext ctx) {
    Matcher open = OPEN.matcher(ctx.message());
    if (open.find()) {
      watching(ctx).ifPresent(it -> it.table.open(it.watcher, open.group(1)));
    }
  }

  private static Optional<Watching> watching(WsContext ctx) {
    return Optional.ofNullable(ctx.attribute(WATCHING));
  }
}
