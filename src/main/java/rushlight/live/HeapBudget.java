package rushlight.live;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import rushlight.engine.api.Refusal;
import rushlight.engine.run.Game;
import rushlight.lobby.CampaignDirectory;
import rushlight.text.Message;
import rushlight.web.Problem;

/**
 * How much of the heap campaigns may take while pages or requests use them. A full server refuses
 * to open more, since running short would stall every campaign. Thread-safe.
 */
final class HeapBudget {
  /** These two were read off heap dumps of a crowd, and rounded up. */
  private static final long SERVERS_OWN_BYTES = 35_000_000;

  private static final long PAGE_BYTES = 9_000;

  /** The collector needs the rest to work in. */
  private static final double USABLE = 0.65;

  /** The fraction of that which one account's campaigns may take, unless it is an admin's. */
  private static final double ACCOUNTS_PART = 0.5;

  /** A campaign in play may still grow by this much when the budget is used up. */
  private static final long HEADROOM_BYTES = 500_000;

  /** How much more of the heap requests may take, so that a full server still sends small pages. */
  private static final double FOR_REQUESTS = 0.05;

  private final long limit;
  private final long margin;
  private final Map<String, Long> takenByAccount = new HashMap<>();
  private long taken;

  HeapBudget(long heap) {
    limit = Math.max(heap / 4, (long) (USABLE * heap) - SERVERS_OWN_BYTES);
    margin = (long) (FOR_REQUESTS * heap);
  }

  /** One campaign's part of the budget, which is nothing while no page or request uses it. */
  final class Share {
    private final CampaignDirectory.Owner owner;
    private final Runnable onIdle;
    private volatile HeapEstimate estimate = HeapEstimate.NONE;
    private long gameBytes;
    private volatile int pages;
    private volatile int requests;
    private long ceiling;

    /** {@code onIdle} runs whenever the campaign may have changed with no page open. */
    Share(CampaignDirectory.Owner owner, Runnable onIdle) {
      this.owner = owner;
      this.onIdle = onIdle;
    }

    long bytesOf(Game game) {
      HeapEstimate now = estimate.updatedTo(game);
      estimate = now;
      return now.bytes();
    }

    /**
     * Reserves memory for a request, unless the campaign is already in use. Waits until the
     * deadline, which is a {@link System#nanoTime}, and then refuses.
     */
    void hold(long bytes, long deadline) {
      synchronized (HeapBudget.this) {
        while (!isInUse() && !fitsForARequest(bytes)) {
          await(deadline);
        }
        if (!isInUse()) {
          gameBytes = bytes;
          ceiling = bytes + HEADROOM_BYTES;
        }
        set(gameBytes, pages, requests + 1);
      }
    }

    void release() {
      synchronized (HeapBudget.this) {
        set(gameBytes, pages, requests - 1);
      }
    }

    /** Counts a game that has just been loaded, whatever it turned out to take. */
    void loaded(Game game) {
      long bytes = bytesOf(game);
      synchronized (HeapBudget.this) {
        set(bytes, pages, requests);
      }
    }

    /** Reserves memory for one more page, or says why it cannot. */
    Optional<Message> open(Game game) {
      long bytes = bytesOf(game);
      synchronized (HeapBudget.this) {
        return take(bytes, pages + 1);
      }
    }

    /** Reserves memory for the game as a command would leave it, or refuses the command. */
    void grow(Game game) {
      long bytes = bytesOf(game);
      synchronized (HeapBudget.this) {
        Optional<Message> shortage = isInUse() ? take(bytes, pages) : Optional.empty();
        if (shortage.isPresent()) {
          throw new Refusal(
              "{} This one can grow no more until another is closed.", shortage.get());
        }
      }
    }

    /** Frees the memory of any pages that have closed. */
    void setOpenPages(int open) {
      synchronized (HeapBudget.this) {
        set(gameBytes, open, requests);
      }
      if (open == 0) {
        onIdle.run();
      }
    }

    private boolean isInUse() {
      return pages > 0 || requests > 0;
    }

    private long bytes() {
      return isInUse() ? gameBytes + pages * PAGE_BYTES : 0;
    }

    private long takenByOwner() {
      return takenByAccount.getOrDefault(owner.accountId(), 0L);
    }

    /** A campaign that is alone always fits, so that any campaign can be opened and exported. */
    private boolean fitsForARequest(long bytes) {
      boolean inShare =
          owner.admin()
              || takenByOwner() == 0
              || takenByOwner() + bytes <= ACCOUNTS_PART * limit + margin;
      return inShare && (taken == 0 || taken + bytes <= limit + margin);
    }

    private Optional<Message> take(long game, int open) {
      long wanted = game + open * PAGE_BYTES;
      boolean isFirstPage = pages == 0 && open > 0;
      Optional<Message> shortage = shortage(wanted - bytes());
      if (shortage.isEmpty()) {
        ceiling = wanted + HEADROOM_BYTES;
      } else if (isFirstPage || wanted > Math.max(ceiling, bytes())) {
        return shortage;
      }
      set(game, open, requests);
      return Optional.empty();
    }

    private Optional<Message> shortage(long more) {
      if (!owner.admin() && takenByOwner() + more > ACCOUNTS_PART * limit) {
        return Optional.of(
            Message.of("The referee's open tables fill their share of this server."));
      }
      return taken + more > limit
          ? Optional.of(Message.of("This server is full of tables."))
          : Optional.empty();
    }

    private void set(long game, int openPages, int openRequests) {
      long before = bytes();
      gameBytes = game;
      pages = openPages;
      requests = openRequests;
      long more = bytes() - before;
      taken += more;
      takenByAccount.merge(owner.accountId(), more, Long::sum);
      takenByAccount.remove(owner.accountId(), 0L);
      ceiling = isInUse() ? Math.min(ceiling, bytes() + HEADROOM_BYTES) : 0;
      if (more < 0) {
        HeapBudget.this.notifyAll();
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // Its caller loops.
  private synchronized void await(long deadline) {
    long left = deadline - System.nanoTime();
    try {
      if (left > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, left);
        return;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new Problem(
        503, "The server's memory is full of other campaigns. Try again in a moment.");
  }
}
