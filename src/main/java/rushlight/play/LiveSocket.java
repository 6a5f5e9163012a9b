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
import rushlight.campaign.TableLimits;
import rushlight.view.Screen;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** The socket that keeps a page up to date. All that a page says on it is which sheet is open. */
public record LiveSocket(Tables tables, TableLimits limits) implements Routes {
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
          socket.onMessage(this::open);
          socket.onClose(
              ctx -> watching(ctx).ifPresent(it -> it.table.audience().leave(it.watcher)));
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
    watching.table.audience().watch(watching.watcher);
  }

  private void open(WsMessageContext ctx) {
    watching(ctx).ifPresent(it -> open(it, OPEN.matcher(ctx.message())));
  }

  private void open(Watching it, Matcher sheet) {
    try {
      limits.look(it.watcher.sitter.seat());
      if (sheet.find()) {
        it.table.audience().open(it.watcher, sheet.group(1));
      }
    } catch (Problem tooMany) {
      it.watcher.turnAway(tooMany.getMessage());
    }
  }

  private static Optional<Watching> watching(WsContext ctx) {
    return Optional.ofNullable(ctx.attribute(WATCHING));
  }
}
