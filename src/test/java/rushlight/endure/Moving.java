package rushlight.endure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.Config;
import rushlight.storage.Contents;
import rushlight.storage.Database;
import rushlight.storage.Store;
import rushlight.testing.Jar;
import rushlight.testing.Stores;

class Moving {
  @TempDir Path folder;

  @Test
  void aBackupTakenDuringPlayRestoresIntoAnEmptyFolderAndIntoPostgres() throws Exception {
    List<Purse> purses;
    Path backup;
    int before;
    try (var server = new Hosted(folder.resolve("live"))) {
      purses = Stream.generate(() -> new Purse(server)).limit(4).toList();
      try (var load = new Load(purses, Duration.ZERO)) {
        load.await(3000);
        before = Load.acknowledged(purses);
        backup = server.backUp();
        assertThat(load.isUnbroken()).isTrue();
        System.out.printf(
            "%d actions before the backup command, and %d while it ran%n",
            before, Load.acknowledged(purses) - before);
      }
    }
    for (String url : List.of("", Stores.postgres(folder))) {
      var settings =
          Map.of(
              "DATA_DIR",
              folder.resolve(url.isEmpty() ? "h2" : "postgres").toString(),
              "DATABASE_URL",
              url);
      try (var restore = new Jar(settings, "restore", backup.toString())) {
        System.out.println(restore.success());
      }
      Store store = Config.from(settings).store();
      assertThat(Contents.of(store)).isEqualTo(Contents.of(backup));
      try (var database = new Database(store, InstantSource.system())) {
        int stored = purses.stream().mapToInt(purse -> purse.balance(database).size()).sum();
        assertThat(stored).isGreaterThanOrEqualTo(before);
        System.out.printf("%d actions, and every row equal to the backup's%n", stored);
      }
    }
  }
}
