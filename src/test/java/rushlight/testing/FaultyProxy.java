package rushlight.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A TCP proxy before a loopback port that the test opened, which fails as networks do. Each fault
 * lasts until {@link #mend}. A request is picked out by a piece of its text, such as {@code "POST
 * /c/"} or {@code "COMMIT"}.
 */
public final class FaultyProxy implements AutoCloseable {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  /** Requests that hold the text get the reply, which may be empty, and are then hung up on. */
  private record Interception(String text, boolean forwarded, String reply) {}

  private final ServerSocket listener = new ServerSocket(0, 0, LOOPBACK);
  private final Set<Connection> connections = ConcurrentHashMap.newKeySet();
  private final List<Interception> interceptions = new CopyOnWriteArrayList<>();
  private final AtomicInteger intercepted = new AtomicInteger();
  private final int serverPort;
  private volatile Duration delay = Duration.ZERO;
  private boolean cut;
  private boolean stalled;

  public FaultyProxy(Server server) throws IOException {
    this(server.app().port());
  }

  public FaultyProxy(int serverPort) throws IOException {
    this.serverPort = serverPort;
    untilClosed(
        () -> {
          while (true) {
            connect(listener.accept());
          }
        });
  }

  public int port() {
    return listener.getLocalPort();
  }

  public String url() {
    return "http://127.0.0.1:" + port();
  }

  /** Closes every connection, and each new one as it arrives. */
  public synchronized void cut() {
    cut = true;
    connections.forEach(Connection::close);
  }

  /** Holds back all traffic, closes included, and delivers it late when mended. */
  public synchronized void stall() {
    stalled = true;
  }

  /**
   * Silences the open connections for good, without telling either end, as a move from Wi-Fi to
   * mobile data does. New connections work.
   */
  public synchronized void stallOpenConnections() {
    connections.forEach(connection -> connection.silenced = true);
  }

  /** Holds back each piece of a reply for this long. */
  public void delay(Duration delay) {
    this.delay = delay;
  }

  /** Lets the server act on such requests, and hangs up in place of its replies. */
  public void loseRepliesTo(String text) {
    interceptions.add(new Interception(text, true, ""));
  }

  /** Lets the server act on such requests, and sends a page of its own in place of the replies. */
  public void replaceRepliesTo(String text, int status) {
    interceptions.add(new Interception(text, true, errorPage(status)));
  }

  /** Answers such requests with a page of its own, and the server never hears of them. */
  public void answer(String text, int status) {
    interceptions.add(new Interception(text, false, errorPage(status)));
  }

  /** How many replies have been lost, replaced or made up since it was last mended. */
  public int intercepted() {
    return intercepted.get();
  }

  public synchronized void mend() {
    cut = false;
    stalled = false;
    delay = Duration.ZERO;
    interceptions.clear();
    intercepted.set(0);
    notifyAll();
  }

  @Override
  public synchronized void close() throws IOException {
    listener.close();
    cut();
  }

  private synchronized void connect(Socket client) {
    var connection = new Connection(client);
    connections.add(connection);
    if (cut) {
      connection.close();
    } else {
      untilClosed(connection::open);
    }
  }

  private static String errorPage(int status) {
    String page = "<html><body><h1>Error " + status + "</h1><hr>faulty-proxy</body></html>";
    return String.join(
        "\r\n",
        "HTTP/1.1 " + status + " Error",
        "Content-Type: text/html",
        "Content-Length: " + page.length(),
        "Connection: close",
        "",
        page);
  }

  private final class Connection {
    private final Socket client;
    private final Socket server = new Socket();
    private volatile @Nullable Interception interception;
    private boolean silenced;

    Connection(Socket client) {
      this.client = client;
    }

    void open() throws IOException, InterruptedException {
      try {
        server.connect(new InetSocketAddress(LOOPBACK, serverPort));
        server.setTcpNoDelay(true);
        client.setTcpNoDelay(true);
      } catch (IOException serverIsDown) {
        close();
        return;
      }
      untilClosed(() -> copy(server, this::reply));
      copy(client, this::request);
    }

    private void copy(Socket from, Receiver receiver) throws IOException, InterruptedException {
      var buffer = new byte[64 * 1024];
      try {
        for (int n; (n = from.getInputStream().read(buffer)) >= 0; ) {
          awaitPassage();
          receiver.take(new String(buffer, 0, n, ISO_8859_1));
        }
      } finally {
        awaitPassage();
        close();
      }
    }

    private void request(String bytes) throws IOException {
      var match = interceptions.stream().filter(it -> bytes.contains(it.text)).findFirst();
      match.ifPresent(it -> interception = it);
      if (match.isPresent() && !match.get().forwarded) {
        hangUpWith(match.get().reply);
        client.getInputStream().transferTo(OutputStream.nullOutputStream());
      } else {
        server.getOutputStream().write(bytes.getBytes(ISO_8859_1));
      }
    }

    private void reply(String bytes) throws IOException, InterruptedException {
      Thread.sleep(delay.toMillis());
      Interception instead = interception;
      if (instead == null) {
        client.getOutputStream().write(bytes.getBytes(ISO_8859_1));
      } else if (!client.isOutputShutdown()) {
        hangUpWith(instead.reply);
      }
    }

    private void hangUpWith(String reply) throws IOException {
      intercepted.incrementAndGet();
      client.getOutputStream().write(reply.getBytes(ISO_8859_1));
      client.shutdownOutput();
    }

    private void awaitPassage() throws InterruptedException {
      synchronized (FaultyProxy.this) {
        while ((stalled || silenced) && !client.isClosed()) {
          FaultyProxy.this.wait();
        }
      }
    }

    void close() {
      synchronized (FaultyProxy.this) {
        connections.remove(this);
        FaultyProxy.this.notifyAll();
        try (client) {
          server.close();
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
  }

  private interface Receiver {
    void take(String bytes) throws IOException, InterruptedException;
  }

  private interface SocketTask {
    void run() throws IOException, InterruptedException;
  }

  private static void untilClosed(SocketTask task) {
    Runnable quietly =
        () -> {
          try {
            task.run();
          } catch (IOException | InterruptedException expected) {
            // A task ends when its socket is closed.
          }
        };
    new Thread(quietly, "faulty-proxy").start();
  }
}
