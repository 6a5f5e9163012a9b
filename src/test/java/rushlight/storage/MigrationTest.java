package rushlight.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Stores;

class MigrationTest {
  private static final String FIRST_VERSION_ACCOUNT =
      "insert into account (id, name, name_key, password_hash, standing) values ('a', 'Morwen', 'morwen', 'hash', 'ADMIN')";

  @TempDir Path folder;

  @Test
  void oldDataIsBackedUpBeforeItIsUpgradedAndThatBackupRestores(@TempDir Path other)
      throws IOException {
    try (var old = new Connections(Stores.in(folder).engine())) {
      Migrations.run(old, 1);
      old.jdbi.useHandle(handle -> handle.execute(FIRST_VERSION_ACCOUNT));
    }
    Backup backup;
    try (var database = open()) {
      assertThat(database.read(Migrations::versionOf)).isEqualTo(Migrations.LATEST);
      backup = database.backups().list().get(0);
    }
    assertThat(backup.reason()).isEqualTo(Backup.Reason.UPGRADE);
    assertThat(Contents.of(backup.file())).anyMatch(line -> line.contains("\"dataVersion\":1}"));

    new Restore(backup.file(), InstantSource.system()).into(Stores.in(other));

    assertThat(Contents.of(Stores.in(other)))
        .isEqualTo(Contents.of(Stores.in(folder)))
        .anyMatch(line -> line.contains("Morwen"));
  }

  @Test
  void aBackupFromTheCommandLineUpgradesNothing() {
    try (var old = new Connections(Stores.in(folder).engine())) {
      Migrations.run(old, 1);
    }

    try (var database = Database.withoutUpgrading(Stores.in(folder), InstantSource.system())) {
      database.backups().make();

      assertThat(database.read(Migrations::versionOf)).isEqualTo(1);
    }
  }

  @Test
  void anUpgradeOfH2ThatStopsHalfWayIsTakenBackAtTheNextStart() {
    try (var old = new Connections(new H2(folder))) {
      Migrations.run(old, 1);
      old.jdbi.useHandle(handle -> handle.execute(FIRST_VERSION_ACCOUNT));
      Runnable halfOfOne =
          () ->
              old.jdbi.useHandle(
                  handle ->
                      handle
                          .createScript("drop table account cascade; nonsense")
                          .executeAsSeparateStatements());
      assertThatThrownBy(() -> old.engine.migrate(old.jdbi, halfOfOne))
          .hasMessageContaining("nonsense");
    }
    try (var database = new Database(folder)) {
      String name =
          database.read(
              handle -> handle.select("select name from account").mapTo(String.class).one());
      assertThat(name).isEqualTo("Morwen");
    }
    assertThat(folder.resolve(H2File.ROLLBACK)).doesNotExist();
  }

  @Test
  void dataThatIsUpToDateNeedsNoBackupToStart() {
    open().close();
    try (var database = open()) {
      assertThat(database.backups().list()).isEmpty();
    }
  }

  @Test
  void dataFromANewerVersionIsRefusedAndLeftAsItWas() throws IOException {
    open().close();
    var before = Contents.of(Stores.in(folder));
    relabel(Migrations.LATEST, Migrations.LATEST + 1);

    assertThatThrownBy(this::open).hasMessageContaining("newer Rushlight");

    relabel(Migrations.LATEST + 1, Migrations.LATEST);
    assertThat(Contents.of(Stores.in(folder))).isEqualTo(before);
  }

  @Test
  void aBackupFromANewerVersionIsRefused(@TempDir Path other) throws IOException {
    Path backup = other.resolve("newer.gz");
    try (var out = new GZIPOutputStream(Files.newOutputStream(backup))) {
      out.write("{\"rushlightBackup\":1,\"dataVersion\":9999}\n".getBytes(UTF_8));
    }
    assertThatThrownBy(() -> new Restore(backup, InstantSource.system()).into(Stores.in(folder)))
        .hasMessageContaining("newer Rushlight");
    assertThat(folder.resolve(H2File.NAME)).doesNotExist();
  }

  @Test
  void aNewTableJoinsTheBackupUnaskedAfterTheTablesThatItRefersTo(@TempDir Path other)
      throws Exception {
    String create =
        "create table a_relic (owner varchar(32) references account (id), image bytea, weight double precision, cursed boolean, age bigint)";
    Path backup;
    try (var database = open()) {
      database.write(
          handle ->
              handle.execute(create)
                  + handle.execute(
                      "insert into account (id, name, name_key, standing) values ('a', 'Ash', 'ash', 'PLAYER')"));
      database.write(
          handle ->
              handle.execute(
                  "insert into a_relic values ('a', ?, 1.5, true, 9007199254740993)",
                  new byte[] {0, -1, 7}));
      database.write(handle -> handle.execute("insert into a_relic (owner) values (null)"));
      backup = database.backups().make().file();
    }
    try (var empty = new Connections(Stores.in(other).engine());
        var handle = empty.jdbi.open();
        var in = Files.newInputStream(backup)) {
      Migrations.run(empty, Migrations.LATEST);
      handle.execute(create);
      new ArchiveReader(in).fill(handle);
    }
    assertThat(Contents.of(Stores.in(other)))
        .isEqualTo(Contents.of(backup))
        .anyMatch(row -> row.endsWith("[\"a\",\"AP8H\",1.5,true,9007199254740993]"));
  }

  @Test
  void aColumnThatOnlyOneDatabaseCouldHoldIsNamed() {
    try (var database = open()) {
      database.write(handle -> handle.execute("create table relic (found timestamp)"));
      assertThatThrownBy(database.backups()::make).hasMessageContaining("relic.found");
    }
  }

  private void relabel(int from, int to) {
    try (var raw = new Connections(Stores.in(folder).engine())) {
      raw.jdbi.useHandle(
          handle ->
              handle.execute(
                  "update \"flyway_schema_history\" set \"version\" = ? where \"version\" = ?",
                  "" + to,
                  "" + from));
    }
  }

  private Database open() {
    return new Database(Stores.in(folder), InstantSource.system());
  }
}
