package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Background;
import rushlight.testing.SeatedTable;
import rushlight.testing.Server;
import rushlight.testing.Stores;

class BackupTest extends SeatedTable {
  @TempDir Path elsewhere;

  @Test
  void aBackupTakenDuringPlayRestoresWholeIntoEitherDatabase(@TempDir Path folder)
      throws IOException {
    player.say(campaign, "Ünïcödé 🕯, \"quotes\" and a \\ too");
    Path backup = backUpDuringPlay();

    for (Store store : List.of(new Store(folder, null), Stores.in(elsewhere))) {
      restore(backup, store);
      assertThat(Contents.of(store)).isEqualTo(Contents.of(backup));
      try (var database = new Database(store, InstantSource.system())) {
        // Each line said raises the revision and adds an entry, so these agree only in a snapshot.
        assertThat(count(database, "select revision from campaign"))
            .isEqualTo(count(database, "select count(*) from entry"))
            .isPositive();
      }
    }
  }

  @Test
  void everyoneIsStillSeatedOnTheRestoredServerAndPlayGoesOn() {
    player.say(campaign, "Before the move");
    restore(backups().make().file(), Stores.in(elsewhere));
    String port = String.valueOf(server.app().port());
    server.close();

    server = new Server(elsewhere, Map.of("PORT", port));

    assertThat(player.say(campaign, "After the move").status()).isEqualTo(204);
    assertThat(referee.get(campaign).body()).contains("Before the move", "After the move");
  }

  @Test
  void restoringOverAFolderKeepsWhatWasThere() throws IOException {
    Files.writeString(elsewhere.resolve(H2File.NAME), "damaged, but somebody's");

    String told = restore(backups().make().file(), new Store(elsewhere, null));

    Path aside = Path.of(told.substring(told.indexOf("kept in ") + "kept in ".length()));
    assertThat(aside.resolve(H2File.NAME)).hasContent("damaged, but somebody's");
  }

  @Test
  void whatAnUnfinishedUpgradeLeftDoesNotReplaceARestoredBackup() throws IOException {
    Files.writeString(elsewhere.resolve(H2File.ROLLBACK), "from before the upgrade");
    Path backup = backups().make().file();

    restore(backup, new Store(elsewhere, null));

    assertThat(Contents.of(new Store(elsewhere, null))).isEqualTo(Contents.of(backup));
  }

  @Test
  void aBackupThatIsCutShortAnywhereChangesNothing(@TempDir Path folder) throws IOException {
    byte[] whole = Files.readAllBytes(backups().make().file());
    Store store = Stores.in(elsewhere);
    var before = Contents.of(store);
    for (int length : new int[] {0, whole.length / 2, whole.length - 1}) {
      Path cut = Files.write(folder.resolve("cut.gz"), Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> restore(cut, store))
          .hasMessageContaining("Nothing was replaced")
          .hasMessageNotContaining("\n");
    }
    assertThat(Contents.of(store)).isEqualTo(before);
  }

  @Test
  void nothingIsRestoredUnderARunningServer() {
    Path backup = backups().make().file();
    assertThatThrownBy(() -> restore(backup, new Store(backup.getParent().getParent(), null)))
        .hasMessageContaining("already using");
  }

  @Test
  void oneIsMadeEachDayAndAWeekOfThemIsKept() {
    Backup byHand = backups().make();
    for (int halfDay = 0; halfDay < 20; halfDay++) {
      server.app().jobs().run();
      server.pass(Duration.ofHours(12).plusSeconds(1));
    }
    List<Backup> kept = backups().list();
    assertThat(kept).hasSize(8).endsWith(byHand);
    assertThat(Duration.between(kept.get(6).madeAt(), kept.get(0).madeAt()).toDays()).isEqualTo(6);
    assertThat(server.app().database().diskUse().backups())
        .isEqualTo(kept.stream().mapToLong(Backup::bytes).sum());
  }

  @Test
  void onlyAListedBackupCanBeAskedForByName() {
    Backup backup = backups().make();
    assertThat(backups().named(backup.name())).contains(backup);
    assertThat(backups().named("../" + H2File.NAME)).isEmpty();
  }

  private Path backUpDuringPlay() {
    var playing = new AtomicBoolean(true);
    var play =
        Background.run(
            () ->
                Stream.generate(playing::get)
                    .takeWhile(on -> on)
                    .forEach(on -> player.say(campaign, "d20")));
    try {
      return Stream.generate(backups()::make).limit(10).toList().get(9).file();
    } finally {
      playing.set(false);
      play.join();
    }
  }

  private Backups backups() {
    return server.app().database().backups();
  }

  private static String restore(Path backup, Store store) {
    return new Restore(backup, InstantSource.system()).into(store);
  }

  private static long count(Database database, String query) {
    return database.read(handle -> handle.select(query).mapTo(long.class).one());
  }
}
