package rushlight.endure;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** A thread for each purse, paying until it is closed or the server dies. */
final class Load implements AutoCloseable {
  private final List<Purse> purses;
  private final List<CompletableFuture<Void>> payers;
  private volatile boolean running = true;

  Load(List<Purse> purses, Duration pause) {
    this.purses = purses;
    payers =
        purses.stream()
            .map(
                purse ->
                    CompletableFuture.runAsync(
                        () -> pay(purse, pause), work -> new Thread(work).start()))
            .toList();
  }

  static int acknowledged(List<Purse> purses) {
    return purses.stream().mapToInt(Purse::acknowledged).sum();
  }

  /** Waits until so many more payments have been acknowledged. */
  void await(int payments) throws InterruptedException {
    int target = acknowledged(purses) + payments;
    long deadline = System.nanoTime() + Duration.ofMinutes(2).toNanos();
    while (acknowledged(purses) < target) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError("The server has stopped taking payments");
      }
      Thread.sleep(2);
    }
  }

  /** Every reply so far was an acknowledgement, and the server is still there. */
  boolean isUnbroken() {
    return payers.stream().noneMatch(CompletableFuture::isDone);
  }

  private void pay(Purse purse, Duration pause) {
    while (running && purse.pay().status() == 204) {
      LockSupport.parkNanos(pause.toNanos());
    }
  }

  @Override
  public void close() {
    running = false;
    payers.forEach(payer -> payer.exceptionally(serverDied -> null).join());
  }
}
