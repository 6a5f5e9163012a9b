package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Await;
import rushlight.testing.Background;
import rushlight.testing.FaultyProxy;
import rushlight.testing.Server;
import rushlight.testing.Stores;
import rushlight.testing.Visitor;
import rushlight.web.Problem;

/** A network to PostgreSQL that goes wrong. bin/with-postgres runs these by name. */
class FailingPostgres {
  private static final String IMPATIENT = "&socketTimeout=2";

  @TempDir Path folder;
  @TempDir Path other;
  @AutoClose FaultyProxy proxy;
  String direct;
  String proxied;

  @BeforeEach
  void putAProxyBeforeIt() throws IOException {
    direct = Stores.postgres(folder);
    String place = DatabaseUrl.parse(direct).orElseThrow().place();
    proxy = new FaultyProxy(Integer.parseInt(place.replaceAll(".*:|/.*", "")));
    proxied = direct.replace(place, place.replaceFirst(":\\d+", ":" + proxy.port()));
  }

  @Test
  void aConnectionThatGoesSilentInATransactionFreezesNeitherServer() {
    try (var here = open(folder, proxied + IMPATIENT);
        var there = open(other, direct + IMPATIENT)) {
      var frozen = silencedWrite(here, handle -> handle.execute("select 1"));

      assertThat(Background.get(() -> write(there))).succeedsWithin(Await.LONGEST);
      assertThat(frozen)
          .failsWithin(Await.LONGEST)
          .withThrowableThat()
          .withCauseInstanceOf(Problem.class);
      Await.until("saving to work again", () -> saves(here));
    }
  }

  @Test
  void aLargeWriteIntoASilentConnectionIsGivenUp() {
    try (var here = open(folder, proxied + IMPATIENT)) {
      var frozen =
          silencedWrite(here, handle -> handle.execute("select length(?)", new byte[40_000_000]));

      assertThat(frozen)
          .failsWithin(Await.LONGEST)
          .withThrowableThat()
          .withCauseInstanceOf(Problem.class);
    }
  }

  @Test
  void aWriterThatIsStuckInAStatementIsEndedByTheOtherServer() {
    try (var here = open(folder, direct + "&socketTimeout=600");
        var there = open(other, direct + IMPATIENT)) {
      var begun = new CompletableFuture<Void>();
      Background.get(
          () ->
              here.write(
                  handle -> {
                    begun.complete(null);
                    return handle.execute("select pg_sleep(100)");
                  }));
      begun.join();

      Await.until("the other server to save", () -> saves(there));
    }
  }

  @Test
  void aServerStopsThoughItsDatabaseIsSilent() {
    var here = open(folder, proxied);
    silencedWrite(here, handle -> handle.execute("select 1"));

    assertThat(CompletableFuture.runAsync(here::close, work -> new Thread(work).start()))
        .succeedsWithin(Duration.ofSeconds(12));
  }

  @Test
  void theHealthCheckFailsWhileTheDatabaseIsOutOfReach() {
    try (var server = new Server(folder, Map.of("DATABASE_URL", proxied + IMPATIENT))) {
      Visitor probe = server.visitor();
      assertThat(probe.get("/healthz").status()).isEqualTo(200);

      proxy.stall();
      server.pass(Duration.ofSeconds(1));
      assertThat(probe.get("/healthz").status()).isEqualTo(503);

      proxy.mend();
      Await.until(
          "health",
          () -> {
            server.pass(Duration.ofSeconds(1));
            return probe.get("/healthz").status() == 200;
          });
    }
  }

  @Test
  void aCommandWhoseCommitWasNotAnsweredActsOnceWhenItIsSentAgain() {
    // A prepared COMMIT is sent without its text.
    String url = proxied + IMPATIENT + "&prepareThreshold=0";
    try (var server = new Server(folder, Map.of("DATABASE_URL", url))) {
      Visitor referee = server.admin();
      String campaign = server.campaign(referee, "The Sunken Abbey");
      referee.say(campaign, "Hello");
      String say = campaign + "/do/say/party";

      proxy.loseRepliesTo("COMMIT");
      assertThat(referee.command(say, "key", "text", "Once").status()).isEqualTo(503);
      proxy.mend();

      assertThat(referee.command(say, "key", "text", "Once").status()).isEqualTo(204);
      assertThat(referee.get(campaign).html().select(".entry:contains(Once)")).hasSize(1);
    }
  }

  @Test
  void aServerThatMustUseTlsDoesNotStartWithoutIt() {
    assertThatThrownBy(() -> open(folder, direct + "&sslmode=require")).hasMessageContaining("SSL");
  }

  /** Returns once the write holds the writers' lock, and its connection is silent. */
  private CompletableFuture<Boolean> silencedWrite(Database database, Consumer<Handle> rest) {
    var silenced = new CompletableFuture<Void>();
    var write =
        Background.get(
            () ->
                database.write(
                    handle -> {
                      proxy.stallOpenConnections();
                      silenced.complete(null);
                      rest.accept(handle);
                      return true;
                    }));
    silenced.join();
    return write;
  }

  private static boolean saves(Database database) {
    return Background.get(() -> write(database))
        .completeOnTimeout(false, 5, TimeUnit.SECONDS)
        .exceptionally(refused -> false)
        .join();
  }

  private static boolean write(Database database) {
    return database.write(handle -> true);
  }

  private static Database open(Path folder, String url) {
    return new Database(
        new Store(folder, DatabaseUrl.parse(url).orElseThrow()), InstantSource.system());
  }
}
