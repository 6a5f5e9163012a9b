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
 * How much of the heap tables may take while pages or requests use them. A full server turns
 * newcomers away, since one that ran short would stall every table. Thread-safe.
 */
final class HeapBudget {
  /** These two were read off heap dumps of a crowd, and rounded up. */
  private static final long SERVERS_OWN_BYTES = 35_000_000;

  private static final long PAGE_BYTES = 9_000;

  /** The collector needs the rest to work in. */
  private static final double USABLE = 0.65;

  /** How much of that one account's tables may take, unless it is an admin's. */
  private static final double ACCOUNTS_PART = 0.5;

  /** A table in play may grow by this much when there is no room left. */
  private static final long LEEWAY_BYTES = 500_000;

  /** How much more of the heap requests may take, so that a full server still sends small pages. */
  private static final double FOR_REQUESTS = 0.05;

  private final long room;
  private final long margin;
  private final Map<String, Long> takenByAccount = new HashMap<>();
  private long taken;

  HeapBudget(long heap) {
    room = Math.max(heap / 4, (long) (USABLE * heap) - SERVERS_OWN_BYTES);
    margin = (long) (FOR_REQUESTS * heap);
  }

  /** What one table has taken, which is nothing while no page or request uses it. */
  final class Share {
    private final CampaignDirectory.Owner owner;
    private final Runnable unwatched;
    private volatile HeapEstimate estimate = HeapEstimate.NONE;
    private long gameBytes;
    private volatile int pages;
    private volatile int requests;
    private long promised;

    /** {@code unwatched} is told whenever the table may have changed with no page open. */
    Share(CampaignDirectory.Owner owner, Runnable unwatched) {
      this.owner = owner;
      this.unwatched = unwatched;
    }

    long bytesOf(Game game) {
      HeapEstimate now = estimate.then(game);
      estimate = now;
      return now.bytes();
    }

    /**
     * Takes room for a request, unless the table already has it. Waits until the deadline, which is
     * a {@link System#nanoTime}, and then refuses.
     */
    void hold(long bytes, long deadline) {
      synchronized (HeapBudget.this) {
        while (!isInUse() && !fitsForARequest(bytes)) {
          await(deadline);
        }
        if (!isInUse()) {
          gameBytes = bytes;
          promised = bytes + LEEWAY_BYTES;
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

    /** Takes room for one more page, or says why not. */
    Optional<Message> open(Game game) {
      long bytes = bytesOf(game);
      synchronized (HeapBudget.this) {
        return take(bytes, pages + 1);
      }
    }

    /** Takes room for what a command would make of the game, or refuses it. */
    void grow(Game game) {
      long bytes = bytesOf(game);
      synchronized (HeapBudget.this) {
        Optional<Message> lack = isInUse() ? take(bytes, pages) : Optional.empty();
        if (lack.isPresent()) {
          throw new Refusal("{} This one can grow no more until another is closed.", lack.get());
        }
      }
    }

    /** Gives back the room of any pages that have gone. */
    void keep(int open) {
      synchronized (HeapBudget.this) {
        set(gameBytes, open, requests);
      }
      if (open == 0) {
        unwatched.run();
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

    /** A table that is alone always fits, so that any campaign can be opened and exported. */
    private boolean fitsForARequest(long bytes) {
      boolean inShare =
          owner.admin()
              || takenByOwner() == 0
              || takenByOwner() + bytes <= ACCOUNTS_PART * room + margin;
      return inShare && (taken == 0 || taken + bytes <= room + margin);
    }

    private Optional<Message> take(long game, int open) {
      long wanted = game + open * PAGE_BYTES;
      boolean isFirstPage = pages == 0 && open > 0;
      Optional<Message> lack = lack(wanted - bytes());
      if (lack.isEmpty()) {
        promised = wanted + LEEWAY_BYTES;
      } else if (isFirstPage || wanted > Math.max(promised, bytes())) {
        return lack;
      }
      set(game, open, requests);
      return Optional.empty();
    }

    private Optional<Message> lack(long more) {
      if (!owner.admin() && takenByOwner() + more > ACCOUNTS_PART * room) {
        return Optional.of(
            Message.of("The referee's open tables fill their share of this server."));
      }
      return taken + more > room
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
      promised = isInUse() ? Math.min(promised, bytes() + LEEWAY_BYTES) : 0;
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
