package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Stores;

/** Two servers' memories of one database. */
class RowCacheTest {
  @AutoClose private Database database;
  private Instant now = Instant.now();
  private int loads;
  private RowCache<String> here;
  private RowCache<String> there;

  @BeforeEach
  void rememberALamp(@TempDir Path folder) {
    database = new Database(Stores.in(folder), InstantSource.system());
    here = switches();
    there = switches();
    here.write(handle -> handle.execute("insert into server_switch values ('lamp')"));
    assertThat(here.find("lamp")).isPresent();
  }

  @Test
  void anotherServersChangeIsNoticedWithinASecondEvenAmongThisOnesOwn() {
    there.write(handle -> handle.execute("delete from server_switch"));
    here.write(handle -> handle.execute("insert into server_switch values ('bell')"));
    now = now.plus(RowCache.TRUSTED);

    assertThat(here.find("lamp")).isEmpty();
  }

  @Test
  void neitherTimeNorAServersOwnChangesMakeItReadARowAgain() {
    here.write(handle -> handle.execute("insert into server_switch values ('bell')"));
    now = now.plus(RowCache.TRUSTED);

    assertThat(here.find("lamp")).isPresent();
    assertThat(loads).isOne();
  }

  @Test
  void whatWasMissingIsFoundAsSoonAsItIsThere() {
    assertThat(here.find("bell")).isEmpty();
    there.write(handle -> handle.execute("insert into server_switch values ('bell')"));

    assertThat(here.find("bell")).isPresent();
  }

  private RowCache<String> switches() {
    return new RowCache<>(
        database,
        "switches",
        () -> now,
        (handle, name) -> {
          loads++;
          return handle
              .select("select name from server_switch where name = ?", name)
              .mapTo(String.class)
              .findOne();
        });
  }
}
