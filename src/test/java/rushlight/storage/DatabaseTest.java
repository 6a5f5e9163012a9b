package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Background;
import rushlight.testing.Stores;

class DatabaseTest {
  @TempDir Path folder;
  Database database;

  @BeforeEach
  void open() {
    database = new Database(Stores.in(folder), InstantSource.system());
    database.write(handle -> handle.execute("create table note (id int primary key)"));
  }

  @AfterEach
  void close() {
    database.close();
  }

  @Test
  void writesOutliveARestart() {
    insert(7);
    database.close();
    database = new Database(Stores.in(folder), InstantSource.system());
    assertThat(notes()).containsExactly(7);
  }

  @Test
  void aFailedWriteStoresNothingAndItsCallerGetsItsOwnException() {
    var own = new IllegalArgumentException("no");
    assertThatThrownBy(() -> insertThenThrow(1, own)).isSameAs(own);
    assertThat(notes()).isEmpty();
  }

  @Test
  void failedWritesSpareTheOthersInTheirBatch() {
    var writes =
        IntStream.range(0, 40).mapToObj(id -> Background.run(() -> insertIfEven(id))).toList();
    var stored = writes.stream().map(write -> write.handle((done, e) -> e == null).join());
    assertThat(stored.filter(Boolean::booleanValue)).hasSize(20);
    assertThat(notes()).hasSize(20).allMatch(id -> id % 2 == 0);
  }

  @Test
  void anInterruptedCallerStillGetsItsAnswerAndHarmsNobody() {
    Thread.currentThread().interrupt();
    insert(1);
    assertThat(Thread.interrupted()).isTrue();
    insert(2);
    assertThat(notes()).containsExactly(1, 2);
  }

  @Test
  void aSecondServerIsToldThatTheFolderIsInUse() {
    assertThatThrownBy(() -> new Database(Stores.in(folder), InstantSource.system()))
        .hasMessageContaining("already using");
  }

  private void insertIfEven(int id) {
    if (id % 2 == 0) {
      insert(id);
    } else {
      insertThenThrow(id, new IllegalStateException());
    }
  }

  private void insert(int id) {
    database.write(handle -> handle.execute("insert into note values (?)", id));
  }

  private void insertThenThrow(int id, RuntimeException failure) {
    database.write(
        handle -> {
          handle.execute("insert into note values (?)", id);
          throw failure;
        });
  }

  private List<Integer> notes() {
    return database.read(
        handle -> handle.select("select id from note order by id").mapTo(int.class).list());
  }
}
