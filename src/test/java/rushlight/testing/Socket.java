package rushlight.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.client.WWWAuthenticationProtocolHandler;
import org.eclipse.jetty.http.HttpCookieStore;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.client.ClientUpgradeRequest;
import org.eclipse.jetty.websocket.client.WebSocketClient;

/** An open WebSocket that keeps every message. */
public final class Socket implements Session.Listener.AutoDemanding, AutoCloseable {
  private static final long PATIENCE_SECONDS = Await.LONGEST.toSeconds();

  // The JDK's client now and then loses a frame that arrives together with the handshake.
  private static final WebSocketClient CLIENT = client();

  private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
  private final List<String> received = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Integer> closed = new CompletableFuture<>();
  private final Session socket;

  Socket(URI address, Map<String, String> headers) {
    socket = connect(address, headers, this).orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  public static CompletableFuture<Session> connect(
      URI address, Map<String, String> headers, Session.Listener listener) {
    var request = new ClientUpgradeRequest(address);
    headers.forEach(request::setHeader);
    try {
      return CLIENT.connect(listener, request);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for the next message, and fails if none comes. */
  public String next() throws InterruptedException {
    return Objects.requireNonNull(
        unread.poll(PATIENCE_SECONDS, TimeUnit.SECONDS), "No message came");
  }

  /** Sends a message, unless the server has already hung up. */
  public void offer(String text) {
    Callback.Completable.with(sent -> socket.sendText(text, sent))
        .exceptionally(hungUp -> null)
        .join();
  }

  /** Every message so far, read or not. */
  public List<String> received() {
    return List.copyOf(received);
  }

  public boolean isOpen() {
    return !closed.isDone();
  }

  /** Waits for the server to close the socket, and returns its code. */
  public int closeCode() {
    return closed.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  @Override
  public void onWebSocketText(String text) {
    received.add(text);
    unread.add(text);
  }

  @Override
  public void onWebSocketClose(int code, String reason, Callback callback) {
    closed.complete(code);
    callback.succeed();
  }

  @Override
  public void onWebSocketError(Throwable error) {
    // Its close follows, with the code.
  }

  @Override
  public String toString() {
    return received.size()
        + " messages, "
        + closed.thenApply(code -> "closed by " + code).getNow("open");
  }

  @Override
  public void close() {
    socket.disconnect();
  }

  private static WebSocketClient client() {
    var threads = new QueuedThreadPool();
    threads.setDaemon(true);
    var http = new HttpClient();
    http.setExecutor(threads);
    http.setHttpCookieStore(new HttpCookieStore.Empty());
    http.setMaxRequestsQueuedPerDestination(Short.MAX_VALUE);
    http.setIdleTimeout(Duration.ofMinutes(3).toMillis());
    var client = new WebSocketClient(http);
    client.setMaxTextMessageSize(Integer.MAX_VALUE);
    client.setIdleTimeout(Duration.ofMinutes(3));
    try {
      http.setSslContextFactory(tls());
      client.start();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
    // It would take a plain 401 for a broken challenge.
    http.getProtocolHandlers().remove(WWWAuthenticationProtocolHandler.NAME);
    return client;
  }

  /** Trusts what the JDK's client does, and like it names "localhost" to the server. */
  private static SslContextFactory.Client tls() throws NoSuchAlgorithmException {
    var tls = new SslContextFactory.Client();
    tls.setSslContext(SSLContext.getDefault());
    tls.setSNIProvider(SslContextFactory.Client.SniProvider.NON_DOMAIN_SNI_PROVIDER);
    return tls;
  }
}
