package rushlight.endure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.storage.Database;
import rushlight.web.Tokens;

/** The database alone, written to as fast as it will go. */
class Flood {
  private static final int NOTES = 20_000;
  private static final int KILLS = 25;

  @TempDir Path folder;

  @Test
  void theFileStaysBoundedAndComesBackDown() throws InterruptedException {
    try (var database = new Database(folder)) {
      createTables(database);
      long peak = 0;
      long start = System.nanoTime();
      for (int id = 1; id <= NOTES; id++) {
        note(database, id);
        peak = Math.max(peak, folder.resolve("rushlight.mv.db").toFile().length());
      }
      double perSecond = NOTES * 1e9 / (System.nanoTime() - start);
      database.write(handle -> handle.execute("delete from note"));
      Thread.sleep(20_000);
      long after = database.diskUse().database();
      System.out.printf(
          "%d commits at %.0f a second: at most %.1f MB, and %.1f MB 20 s after deleting them%n",
          NOTES, perSecond, peak / 1e6, after / 1e6);
      assertThat(peak).isLessThan(40_000_000);
      assertThat(after).isLessThan(12_000_000);
    }
  }

  @Test
  void killsWhileTheFileIsBeingShrunkLoseNothing() throws Exception {
    try (var database = new Database(folder)) {
      createTables(database);
    }
    var random = new Random(1);
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    int acknowledged = 0;
    for (int kill = 0; kill < KILLS; kill++) {
      Process writer =
          new ProcessBuilder(
                  java,
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  Flood.class.getName(),
                  folder.toString())
              .start();
      try (var printed = writer.inputReader()) {
        acknowledged = Integer.parseInt(printed.readLine());
        Thread.sleep(random.nextInt(5000));
        writer.toHandle().destroyForcibly();
        acknowledged = printed.lines().mapToInt(Integer::parseInt).max().orElse(acknowledged);
      }
      writer.waitFor();
      try (var database = new Database(folder)) {
        assertThat(notes(database)).as("kill %d", kill).isBetween(acknowledged, acknowledged + 1);
        System.out.printf("kill %d: file %d MB%n", kill, database.diskUse().database() / 1_000_000);
      }
    }
    System.out.printf(
        "%d kills while shrinking: %d acknowledged, none lost%n", KILLS, acknowledged);
  }

  /** Leaves waste for the database to clear, and prints each note once it is stored. */
  public static void main(String[] folder) throws InterruptedException {
    var database = new Database(Path.of(folder[0]));
    if (database.diskUse().database() < 30_000_000) {
      database.write(
          handle ->
              handle.execute(
                  "insert into rubble select repeat('x', 10000) from system_range(1, 2000)"));
      database.write(handle -> handle.execute("delete from rubble"));
    }
    for (int id = notes(database) + 1; id <= NOTES; id++) {
      note(database, id);
      System.out.println(id);
      Thread.sleep(2);
    }
  }

  private static void createTables(Database database) {
    database.write(
        handle ->
            handle.execute(
                "create table note (id int primary key, name varchar unique, text varchar)"));
    database.write(handle -> handle.execute("create table rubble (text varchar)"));
  }

  private static void note(Database database, int id) {
    database.write(
        handle ->
            handle.execute("insert into note values (?, ?, ?)", id, Tokens.id(), "x".repeat(300)));
  }

  private static int notes(Database database) {
    return database.read(
        handle ->
            handle
                .select("select count(*) from note where length(text) = 300")
                .mapTo(int.class)
                .one());
  }
}
