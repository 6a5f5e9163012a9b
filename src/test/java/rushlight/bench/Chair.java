package rushlight.bench;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.eclipse.jetty.websocket.api.Session;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import rushlight.testing.Browser;
import rushlight.testing.Socket;
import rushlight.testing.Visitor;

/** One seat, as its browser would use it. */
record Chair(URI server, String campaign, String cookie, String csrf) {
  private static final AtomicLong KEYS = new AtomicLong();

  static Chair of(URI server, String campaign, Visitor visitor) {
    return new Chair(server, campaign, visitor.cookie(), visitor.csrf());
  }

  Wire.Answer get(Wire wire, String path) {
    return wire.get(path, "Cookie: " + cookie + "\r\n");
  }

  Browser sitAt(Browser browser) {
    String url = "http://" + server.getAuthority();
    return browser.as(new Visitor(url, cookie), url).visit(url + campaign).live();
  }

  Document page(Wire wire) {
    return Jsoup.parse(get(wire, campaign).text());
  }

  /** Sends a command, such as "say/party", that must go through. */
  void play(Wire wire, String command, String... fields) {
    post(wire, campaign + "/do/" + command, List.of(fields)).expect(204);
  }

  Wire.Answer post(Wire wire, String path, List<String> fields) {
    StringJoiner form = new StringJoiner("&");
    for (int i = 0; i < fields.size(); i += 2) {
      form.add(fields.get(i) + "=" + URLEncoder.encode(fields.get(i + 1), StandardCharsets.UTF_8));
    }
    String headers =
        "Cookie: "
            + cookie
            + "\r\nX-CSRF-Token: "
            + csrf
            + "\r\nX-Command-Key: "
            + KEYS.incrementAndGet()
            + "\r\n";
    return wire.post(path, headers, form.toString());
  }

  /** Opens the live socket, and reports the length of each whole push. Done at the first. */
  CompletableFuture<Void> listen(IntConsumer onPush) {
    Ear ear = new Ear(onPush, new CompletableFuture<>());
    URI live = URI.create("ws://" + server.getAuthority() + campaign + "/live");
    return Socket.connect(live, Map.of("Cookie", cookie), ear)
        .thenCompose(open -> ear.caughtUp)
        .orTimeout(2, TimeUnit.MINUTES);
  }

  /** Jetty calls only a listener whose class is public. */
  public record Ear(IntConsumer onPush, CompletableFuture<Void> caughtUp)
      implements Session.Listener.AutoDemanding {
    @Override
    public void onWebSocketText(String push) {
      onPush.accept(push.length());
      caughtUp.complete(null);
    }

    @Override
    public void onWebSocketError(Throwable error) {
      caughtUp.completeExceptionally(error);
    }
  }
}
