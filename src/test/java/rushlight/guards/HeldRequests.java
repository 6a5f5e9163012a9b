package rushlight.guards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import rushlight.testing.Await;
import rushlight.testing.Background;
import rushlight.testing.Reply;

/** Requests that stay under way until they are let go. */
final class HeldRequests {
  private final AtomicInteger arrived = new AtomicInteger();
  private final CountDownLatch released = new CountDownLatch(1);
  private final List<CompletableFuture<Reply>> replies = new ArrayList<>();

  /** For a route to call. */
  void linger() throws InterruptedException {
    arrived.incrementAndGet();
    released.await();
  }

  /** Sends so many requests to such a route, and returns once all are in it. */
  void hold(int count, Supplier<Reply> request) {
    for (int n = 0; n < count; n++) {
      replies.add(Background.get(request));
    }
    Await.until("every request to be let in", () -> arrived.get() == replies.size());
  }

  /** Fails unless each is then answered. */
  void letGo() {
    released.countDown();
    assertThat(replies).allMatch(reply -> reply.join().status() == 200);
  }
}
