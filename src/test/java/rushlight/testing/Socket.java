package rushlight.testing;

import java.net.URI;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** An open WebSocket that keeps every message. */
public final class Socket implements WebSocket.Listener, AutoCloseable {
  private static final int PATIENCE_SECONDS = 10;

  private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
  private final List<String> received = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Integer> closed = new CompletableFuture<>();
  private final StringBuilder partial = new StringBuilder();
  private final WebSocket socket;

  Socket(WebSocket.Builder builder, URI address) {
    socket = builder.buildAsync(address, this).orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  /** Waits for the next message, and fails if none comes. */
  public String next() throws InterruptedException {
    return Objects.requireNonNull(
        unread.poll(PATIENCE_SECONDS, TimeUnit.SECONDS), "No message came");
  }

  /** Sends a message, unless the server has already hung up. */
  public void offer(String text) {
    socket.sendText(text, true).exceptionally(hungUp -> socket).join();
  }

  /** Every message so far, read or not. */
  public List<String> received() {
    return List.copyOf(received);
  }

  /** Waits for the server to close the socket, and returns its code. */
  public int closeCode() {
    return closed.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      received.add(partial.toString());
      unread.add(partial.toString());
      partial.setLength(0);
    }
    from.request(1);
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
    closed.complete(code);
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    closed.completeExceptionally(error);
  }

  @Override
  public String toString() {
    return received.size()
        + " messages, "
        + closed
            .handle((code, error) -> "closed by " + (error == null ? code : error))
            .getNow("open");
  }

  @Override
  public void close() {
    socket.abort();
  }
}
