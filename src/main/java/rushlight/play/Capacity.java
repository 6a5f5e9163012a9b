package rushlight.play;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import rushlight.campaign.Directory;
import rushlight.game.Game;
import rushlight.rules.Refusal;

/**
 * How much of the heap open tables and their pages may take. A full server turns newcomers away,
 * since one that ran short would stall every table. Thread-safe.
 */
final class Capacity {
  /** These two were read off heap dumps of a crowd, and rounded up. */
  private static final long SERVERS_OWN_BYTES = 35_000_000;

  private static final long PAGE_BYTES = 9_000;

  /** The collector needs the rest to work in. */
  private static final double USABLE = 0.65;

  /** How much of that one account's tables may take, unless it is an admin's. */
  private static final double ACCOUNTS_PART = 0.5;

  /** A table in play may grow by this much when there is no room left. */
  private static final long LEEWAY_BYTES = 500_000;

  private final long room;
  private final Map<String, Long> takenByAccount = new HashMap<>();
  private long taken;

  Capacity(long heap) {
    room = Math.max(heap / 4, (long) (USABLE * heap) - SERVERS_OWN_BYTES);
  }

  /** What one table has taken, which is nothing while it has no page open. */
  final class Share {
    private final Directory.Keeper keeper;
    private final Runnable unwatched;
    private volatile Heft heft = Heft.NONE;
    private long gameBytes;
    private volatile int pages;
    private long promised;

    /** {@code unwatched} is told whenever the table may have changed with no page open. */
    Share(Directory.Keeper keeper, Runnable unwatched) {
      this.keeper = keeper;
      this.unwatched = unwatched;
    }

    long bytesOf(Game game) {
      Heft now = heft.then(game);
      heft = now;
      return now.bytes();
    }

    /** Takes room for one more page, or says why not. */
    Optional<String> open(Game game) {
      long bytes = bytesOf(game);
      synchronized (Capacity.this) {
        return take(bytes, pages + 1);
      }
    }

    /** Takes room for what a command would make of the game, or refuses it. */
    void grow(Game game) {
      long bytes = pages == 0 ? 0 : bytesOf(game);
      synchronized (Capacity.this) {
        Optional<String> lack = bytes == 0 || pages == 0 ? Optional.empty() : take(bytes, pages);
        if (lack.isPresent()) {
          throw new Refusal(lack.get() + " This one can grow no more until another is closed.");
        }
      }
    }

    /** Gives back the room of any pages that have gone. */
    void keep(int open) {
      synchronized (Capacity.this) {
        hold(gameBytes, open);
      }
      if (open == 0) {
        unwatched.run();
      }
    }

    private Optional<String> take(long game, int open) {
      long wanted = total(game, open);
      Optional<String> lack = lack(wanted - total(gameBytes, pages));
      if (lack.isEmpty()) {
        promised = wanted + LEEWAY_BYTES;
      } else if (wanted > promised) {
        return lack;
      }
      hold(game, open);
      return Optional.empty();
    }

    private Optional<String> lack(long more) {
      long own = takenByAccount.getOrDefault(keeper.accountId(), 0L);
      if (!keeper.admin() && own + more > ACCOUNTS_PART * room) {
        return Optional.of("The referee's open tables fill their share of this server.");
      }
      return taken + more > room ? Optional.of("This server is full of tables.") : Optional.empty();
    }

    private void hold(long game, int open) {
      long more = total(game, open) - total(gameBytes, pages);
      taken += more;
      takenByAccount.merge(keeper.accountId(), more, Long::sum);
      takenByAccount.remove(keeper.accountId(), 0L);
      gameBytes = game;
      pages = open;
      promised = open == 0 ? 0 : Math.min(promised, total(game, open) + LEEWAY_BYTES);
    }
  }

  private static long total(long game, int pages) {
    return pages == 0 ? 0 : game + pages * PAGE_BYTES;
  }
}
