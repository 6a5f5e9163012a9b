package rushlight.campaign;

import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Option;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rules;
import rushlight.engine.run.Command;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Game;
import rushlight.engine.run.Log;
import rushlight.engine.run.RandomSource;
import rushlight.engine.state.Viewer;
import rushlight.lobby.Role;
import rushlight.lobby.Seat;
import rushlight.storage.Database;
import rushlight.text.Message;

/**
 * The one writer of a campaign's game: decide, store, and only then let anyone see. Thread-safe.
 */
public final class Campaign {
  /** How much of the log is kept in memory, and shown on the page. */
  static final int RECENT = 64;

  /** How far back an undo can reach, and a retry is recognised. */
  static final int REACH = 1000;

  /** And through how much stored text, since an entry holds a note both before and after. */
  private static final long REACH_IN_CHARACTERS = 4_000_000;

  /**
   * One campaign at a time holds that much of its log, since no table's share of the heap counts
   * it.
   */
  private static final Object OLDER_ENTRIES = new Object();

  private final GameStore store;
  private final PlayedKeys played;
  private final Rules rules;
  private final RandomSource random;
  private final GameNights sittings;
  private final Consumer<Game> room;
  private List<Option> players = List.of();
  private volatile GameStore.Saved saved;

  /**
   * {@code room} is shown each game before it is stored, and may refuse it as too large to hold.
   */
  public Campaign(
      Database database,
      String id,
      Rules rules,
      RandomSource random,
      InstantSource clock,
      Consumer<Game> room) {
    this.room = room;
    this.sittings = new GameNights(clock);
    this.store = new GameStore(database, id);
    this.played = new PlayedKeys(store);
    this.rules = rules;
    this.random = random;
    this.saved = store.load(rules, RECENT);
  }

  public Game game() {
    return saved.game();
  }

  /**
   * Plays a command, once however often its key is sent, and returns when it is on disk.
   *
   * @throws Refusal if it cannot be done
   * @throws ConfirmationNeeded if its sender must first answer a question
   */
  public void play(Viewer by, Command command, String key) {
    play(by, () -> command, key);
  }

  /** The command is asked for only if its key is new, so nothing can refuse a stored one. */
  public synchronized void play(Viewer by, Supplier<Command> command, String key) {
    while (!played.has(game().log(), by, key) && !settles(by, command, key)) {
      reload();
    }
  }

  /** False if another server has written since this one looked: then even a refusal is void. */
  private boolean settles(Viewer by, Supplier<Command> sent, String key) {
    try {
      Command command = sent.get();
      if (!needsOlderEntries(command)) {
        return settles(game(), by, command, key);
      }
      synchronized (OLDER_ENTRIES) {
        return settles(game().with(logWithinReach()), by, command, key);
      }
    } catch (Refusal | ConfirmationNeeded answer) {
      if (isCurrent()) {
        throw answer;
      }
      return false;
    }
  }

  private boolean settles(Game before, Viewer by, Command command, String key) {
    Game after = before.play(by, command, key, random);
    return after.log().since(before.log()).isEmpty()
        ? isCurrent()
        : stores(before, sittings.note(before, after));
  }

  private boolean stores(Game before, Game after) {
    Game shown = after.with(after.log().shown(before.log(), RECENT));
    StorageGrowth.check(before, after);
    room.accept(shown);
    boolean stored = store.save(new GameStore.Saved(before, saved.revision()), after);
    if (stored) {
      saved = new GameStore.Saved(shown, saved.revision() + 1);
    }
    return stored;
  }

  private void reload() {
    saved = store.load(rules, RECENT).seating(players);
  }

  private boolean isCurrent() {
    return store.revision() == saved.revision();
  }

  /** Tells the rules who is at the table. */
  public synchronized void seat(List<Seat> seats) {
    players =
        seats.stream()
            .filter(seat -> seat.role() == Role.PLAYER)
            .map(seat -> new Option(seat.id(), Message.verbatim(seat.name())))
            .toList();
    saved = saved.seating(players);
  }

  /** Takes up what another server has written, and says whether there was anything. */
  public synchronized boolean catchUp() {
    boolean behind = !isCurrent();
    if (behind) {
      reload();
    }
    return behind;
  }

  /** How many writes had been made to the game that it holds. */
  public long revision() {
    return saved.revision();
  }

  /** The entries from the one with this number up to, but without, another, a few at a time. */
  public Stream<Entry> entries(long from, long to) {
    return store.entries(from, to);
  }

  /** The stretch of the log that comes before an entry. */
  public Log before(String entryId) {
    return store
        .numberOf(entryId)
        .map(
            number ->
                store.before(
                    number, Math.max(1, store.fitting(number, RECENT, REACH_IN_CHARACTERS))))
        .orElse(Log.EMPTY);
  }

  public LogSearchIndex gists() {
    return store.gists();
  }

  public Optional<Long> numberOf(String entryId) {
    return store.numberOf(entryId);
  }

  private boolean needsOlderEntries(Command command) {
    return game()
        .entryChangedBy(command)
        .filter(id -> !game().log().holdsAllBehind(id))
        .isPresent();
  }

  private Log logWithinReach() {
    long end = game().log().nextNumber();
    return store.before(end, Math.max(RECENT, store.fitting(end, REACH, REACH_IN_CHARACTERS)));
  }
}
