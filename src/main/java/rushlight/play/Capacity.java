package rushlight.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rushlight.campaign.Directory;
import rushlight.game.Entry;
import rushlight.game.Game;
import rushlight.rules.Refusal;

/**
 * How much of the heap open tables and their pages may take. A full server turns newcomers away,
 * since one that ran short would stall every table. Thread-safe.
 */
final class Capacity {
  /** These four were read off heap dumps of a crowd, and rounded up. */
  private static final long SERVERS_OWN_BYTES = 35_000_000;

  private static final long TABLE_BYTES = 110_000;
  private static final long THING_BYTES = 2_000;
  private static final long PAGE_BYTES = 9_000;

  /** A thing or a log that comes to more than the usual by these is taken at that. */
  private static final long VALUE_BYTES = 24;

  private static final long CHARACTER_BYTES = 2;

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

  static long bytesOf(Game game) {
    long[] bytes = {Math.max(TABLE_BYTES, weight(game.log().entries()))};
    game.state().things().forEach((id, thing) -> bytes[0] += Math.max(THING_BYTES, weight(thing)));
    return bytes[0];
  }

  private static long weight(Object value) {
    if (value instanceof String text) {
      return VALUE_BYTES + CHARACTER_BYTES * text.length();
    }
    long[] bytes = {VALUE_BYTES};
    if (value instanceof Map<?, ?> map) {
      map.forEach((key, each) -> bytes[0] += key.toString().length() + weight(each));
    } else if (value instanceof List<?> list) {
      list.forEach(each -> bytes[0] += weight(each));
    } else if (value instanceof Entry entry) {
      bytes[0] += weight(entry.order().command().inputs().typed());
      entry.effect().changes().forEach(it -> bytes[0] += weight(it.before()) + weight(it.after()));
      entry.lines().forEach(line -> line.spans().forEach(it -> bytes[0] += weight(it.text())));
      entry.faces().forEach(face -> bytes[0] += weight(face.name()));
    }
    return bytes[0];
  }

  /** What one table has taken, which is nothing while it has no page open. */
  final class Share {
    private final Directory.Keeper keeper;
    private final Runnable unwatched;
    private long gameBytes;
    private volatile int pages;
    private long promised;

    /** {@code unwatched} is told whenever the table may have changed with no page open. */
    Share(Directory.Keeper keeper, Runnable unwatched) {
      this.keeper = keeper;
      this.unwatched = unwatched;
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
