package rushlight.campaign;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Log;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.text.Spelling;
import rushlight.lobby.Seating;
import rushlight.storage.Database;
import rushlight.text.Language;
import rushlight.view.journal.JournalEntries;

/**
 * The plain text of a campaign's log, in English and in lower case, so that a search loads only the
 * entries that may match. Each block of entries gets one row when it fills, so most commands write
 * none.
 */
public record LogSearchIndex(Database database, String campaignId) {
  /** A campaign keeps this many entries in memory, so a block is at hand when it fills. */
  static final int BLOCK = Campaign.RECENT;

  /** A search holds many rows at once. */
  private static final int LONGEST = 400_000;

  static final String ADD =
      "insert into gist (campaign_id, first_number, for_referee, for_players) values (?, ?, ?, ?)";
  private static final String REMOVE =
      "delete from gist where campaign_id = ? and first_number = ?";

  /** The numbers of the entries in this range that may have all of these words, latest first. */
  public long[] candidates(long from, long to, Viewer by, List<String> words) {
    Map<Long, BitSet> matches = new HashMap<>();
    read(firstOf(from), to, by)
        .forEach(
            (first, text) -> matches.put(first, linesWith(words, Spelling.withoutAccents(text))));
    return LongStream.iterate(to - 1, number -> number >= from, number -> number - 1)
        .filter(
            number -> {
              BitSet lines = matches.get(firstOf(number));
              return lines == null || lines.get((int) (number - firstOf(number)));
            })
        .toArray();
  }

  public static boolean hasAll(List<String> words, String lowerCase) {
    return words.stream().allMatch(lowerCase::contains);
  }

  static boolean endsABlock(Entry entry) {
    return entry.number() % BLOCK == 0;
  }

  /**
   * The writes that update the full blocks that hold these new or changed entries. A block that is
   * only partly in memory loses its row, and so a search reads all of it.
   */
  List<Consumer<Handle>> updates(Log log, List<Entry> written) {
    List<Consumer<Handle>> writes = new ArrayList<>();
    for (long first : written.stream().mapToLong(it -> firstOf(it.number())).distinct().toArray()) {
      Optional<Entry> last = log.at(first + BLOCK - 1);
      if (last.isPresent()) {
        writes.add(handle -> handle.execute(REMOVE, campaignId, first));
        if (log.at(first).isPresent()) {
          row(log, last.get()).ifPresent(row -> writes.add(handle -> handle.execute(ADD, row)));
        }
      }
    }
    return writes;
  }

  /**
   * The arguments of {@link #ADD} for the block that ends with this entry, unless it is too long.
   */
  Optional<Object[]> row(Log log, Entry last) {
    long first = firstOf(last.number());
    List<Entry> block =
        log.entries().stream().filter(entry -> firstOf(entry.number()) == first).toList();
    if (block.stream().mapToLong(entry -> StorageGrowth.textOf(entry.lines())).sum() > LONGEST) {
      return Optional.empty();
    }
    return Optional.of(
        new Object[] {
          campaignId,
          first,
          text(block, it -> Stream.of(Viewer.SYSTEM)),
          text(block, LogSearchIndex::players)
        });
  }

  private Map<Long, String> read(long from, long to, Viewer by) {
    String select =
        "select first_number, %s from gist where campaign_id = ? and first_number between ? and ?"
            .formatted(by.referee() ? "for_referee" : "for_players");
    return database.read(
        handle ->
            handle
                .select(select, campaignId, from, to - 1)
                .map((row, statement) -> Map.entry(row.getLong(1), row.getString(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private static BitSet linesWith(List<String> words, String text) {
    var found = new BitSet();
    if (hasAll(words, text)) {
      String[] lines = text.split("\n", -1);
      IntStream.range(0, lines.length)
          .filter(line -> hasAll(words, lines[line]))
          .forEach(found::set);
    }
    return found;
  }

  private static long firstOf(long number) {
    return number - (number - 1) % BLOCK;
  }

  private static Stream<Viewer> players(Entry entry) {
    Stream<Viewer> confidants =
        entry.lines().stream()
            .map(LogText::confidant)
            .filter(seat -> !seat.isEmpty())
            .distinct()
            .limit(Seating.MOST_SEATS)
            .map(seat -> new Viewer(seat, "", false));
    return Stream.concat(Stream.of(Viewer.ANY_PLAYER), confidants);
  }

  private static String text(List<Entry> block, Function<Entry, Stream<Viewer>> readers) {
    return block.stream()
        .map(entry -> words(entry, readers.apply(entry)).replace('\n', ' '))
        .collect(Collectors.joining("\n"))
        .toLowerCase(Locale.ROOT);
  }

  private static String words(Entry entry, Stream<Viewer> readers) {
    return readers
        .flatMap(by -> JournalEntries.of(entry, by, Language.ENGLISH).stream())
        .flatMap(view -> JournalEntries.lines(view).stream())
        .map(Language.ENGLISH::text)
        .distinct()
        .collect(Collectors.joining(" "));
  }
}
