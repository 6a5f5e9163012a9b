package rushlight.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;

/** A way to a test's own server that can be cut, as a phone's signal is. */
public final class Relay implements AutoCloseable {
  private static final InetAddress HERE = InetAddress.getLoopbackAddress();

  private final ServerSocket door = new ServerSocket(0, 0, HERE);
  private final Queue<Socket> open = new ConcurrentLinkedQueue<>();
  private final int serverPort;
  private boolean up = true;

  public Relay(Server server) throws IOException {
    serverPort = server.app().port();
    untilClosed(
        () -> {
          while (true) {
            carry(door.accept());
          }
        });
  }

  public String url() {
    return "http://127.0.0.1:" + door.getLocalPort();
  }

  public synchronized void cut() throws IOException {
    up = false;
    while (!open.isEmpty()) {
      open.remove().close();
    }
  }

  public synchronized void mend() {
    up = true;
  }

  private synchronized void carry(Socket near) throws IOException {
    if (!up) {
      near.close();
      return;
    }
    var far = new Socket(HERE, serverPort);
    open.addAll(List.of(near, far));
    untilClosed(() -> pour(near, far));
    untilClosed(() -> pour(far, near));
  }

  private static void pour(Socket from, Socket to) throws IOException {
    try (to) {
      from.getInputStream().transferTo(to.getOutputStream());
    }
  }

  private interface Errand {
    void run() throws IOException;
  }

  /** Each errand ends with the exception of a closed socket, which the task keeps to itself. */
  private static void untilClosed(Errand errand) {
    new Thread(
            new FutureTask<>(
                () -> {
                  errand.run();
                  return null;
                }),
            "relay")
        .start();
  }

  @Override
  public void close() throws IOException {
    door.close();
    cut();
  }
}
