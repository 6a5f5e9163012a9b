package rushlight.bench;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import rushlight.testing.Visitor;

/** One seat, as its browser would use it. */
record Chair(URI server, String campaign, String cookie, String csrf) {
  private static final AtomicLong KEYS = new AtomicLong();
  private static final HttpClient SOCKETS = HttpClient.newBuilder().executor(Runnable::run).build();

  static Chair of(URI server, String campaign, Visitor visitor) {
    return new Chair(server, campaign, visitor.cookie(), visitor.csrf());
  }

  Wire.Answer get(Wire wire, String path) {
    return wire.get(path, "Cookie: " + cookie + "\r\n");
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
  CompletableFuture<WebSocket> listen(IntConsumer onPush) {
    CompletableFuture<WebSocket> caughtUp = new CompletableFuture<>();
    WebSocket.Listener listener =
        new WebSocket.Listener() {
          private int length;

          @Override
          public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            length += text.length();
            if (last) {
              onPush.accept(length);
              caughtUp.complete(socket);
              length = 0;
            }
            socket.request(1);
            return null;
          }
        };
    return SOCKETS
        .newWebSocketBuilder()
        .header("Cookie", cookie)
        .buildAsync(URI.create("ws://" + server.getAuthority() + campaign + "/live"), listener)
        .thenCompose(socket -> caughtUp)
        .orTimeout(2, TimeUnit.MINUTES);
  }
}
