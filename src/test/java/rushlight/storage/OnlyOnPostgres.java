package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Await;
import rushlight.testing.Server;
import rushlight.testing.Stores;
import rushlight.testing.Visitor;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** What only a PostgreSQL server can show. bin/with-postgres runs these by name. */
class OnlyOnPostgres {
  @TempDir Path folder;
  @TempDir Path other;
  @AutoClose Server server;
  Visitor referee;
  String campaign;

  @BeforeEach
  void start() {
    server = new Server(folder, Map.of("DATABASE_URL", Stores.postgres(folder)));
    referee = server.admin();
    campaign = server.campaign(referee, "The Sunken Abbey");
  }

  @Test
  void twoServersThatOverlapOverwriteNothingOfEachOthers() {
    try (var next = new Server(other, Map.of("DATABASE_URL", Stores.postgres(folder)))) {
      var there = next.visitor();
      there.submit("/sign-in", "name", "Morwen", "password", Server.PASSWORD).location();

      IntStream.range(0, 40)
          .parallel()
          .forEach(
              n ->
                  assertThat((n < 20 ? referee : there).say(campaign, "line-" + n + "!").status())
                      .isEqualTo(204));
    }
    server.restart();
    assertThat(referee.get(campaign).body())
        .contains(IntStream.range(0, 40).mapToObj(n -> "line-" + n + "!").toList());
  }

  @Test
  void aRemovedSeatAndAnEndedSignInStopWorkingOnTheOtherServerWithinASecond() {
    var ash = server.player(referee, campaign, "Ash");
    String seat = server.app().lobby().seats().of(campaign.substring(3)).get(1).id();
    try (var next = new Server(other, Map.of("DATABASE_URL", Stores.postgres(folder)))) {
      var ashThere = ash.at(next.url());
      var refereeThere = referee.at(next.url());
      assertThat(List.of(ashThere, refereeThere)).allMatch(it -> it.get(campaign).status() == 200);

      referee.post(campaign + "/seats/" + seat + "/remove").location();
      referee.post("/sign-out").location();
      next.pass(RowCache.TRUSTED);

      assertThat(ashThere.say(campaign, "Still here").status()).isEqualTo(403);
      assertThat(refereeThere.get(campaign).location()).startsWith("/sign-in");
    }
  }

  @Test
  void theSetupLinkThatOneServerPrintedWorksOnAnother(@TempDir Path third) {
    var fresh = Map.of("DATABASE_URL", Stores.postgres(other));
    try (var printer = new Server(other, fresh);
        var next = new Server(third, fresh)) {
      String link = printer.app().setupPath().orElseThrow();
      var host = next.visitor();

      assertThat(host.get("/setup/guess").status()).isEqualTo(410);
      host.submit(link, "name", "Edda", "password", Server.PASSWORD).location();
      assertThat(host.get("/").body()).contains("Signed in as Edda");
    }
  }

  @Test
  void twoTapsOfAFormThatReachTwoServersAtOnceActOnce(@TempDir Path third) {
    var arrived = new CountDownLatch(2);
    var acts = new AtomicInteger();
    Routes counter =
        routes -> {
          routes.before("/count", ctx -> arrived.countDown());
          routes.post(
              "/count",
              ctx -> {
                arrived.await();
                ctx.result("Act " + acts.incrementAndGet());
              });
        };
    var shared = Map.of("DATABASE_URL", Stores.postgres(folder));
    try (var one = new Server(other, shared, counter);
        var two = new Server(third, shared, counter)) {
      var taps =
          Stream.of(one, two)
              .map(it -> referee.at(it.url()))
              .map(
                  tap ->
                      CompletableFuture.supplyAsync(
                          () -> tap.post("/count", Pages.FORM_KEY, "page").body(),
                          task -> new Thread(task).start()))
              .toList();

      assertThat(taps.stream().map(CompletableFuture::join)).containsExactly("Act 1", "Act 1");
    }
  }

  @Test
  void aSeatThatWasJustTakenOnOneServerOpensOnTheOther() {
    try (var next = new Server(other, Map.of("DATABASE_URL", Stores.postgres(folder)))) {
      referee.at(next.url()).get(campaign);
      var ash = server.player(referee, campaign, "Ash");
      assertThat(ash.at(next.url()).get(campaign).status()).isEqualTo(200);

      var briar = server.player(referee, campaign, "Briar");
      try (var page = briar.at(next.url()).socket(campaign + "/live")) {
        Await.until("the page", () -> page.received().toString().contains("Briar"));
      }
    }
  }

  @Test
  void aSeatWhosePageIsOnTheOtherServerIsOnlineUntilItLeaves() {
    var ash = server.player(referee, campaign, "Ash");
    try (var next = new Server(other, Map.of("DATABASE_URL", Stores.postgres(folder)));
        var page = referee.socket(campaign + "/live")) {
      try (var there = ash.at(next.url()).socket(campaign + "/live")) {
        Await.until("Ash here", () -> page.received().toString().contains("Ash: online"));
        Await.until("Morwen there", () -> there.received().toString().contains("Morwen: online"));
      }
      Await.until("Ash to leave", () -> referee.get(campaign).body().contains("Ash: away"));
    }
  }

  @Test
  void aReloadShowsWhatTheOtherServerWrote() {
    try (var next = new Server(other, Map.of("DATABASE_URL", Stores.postgres(folder)))) {
      var there = referee.at(next.url());
      for (int n = 0; n < 5; n++) {
        referee.say(campaign, "line-" + n);

        assertThat(there.get(campaign).body()).contains("line-" + n);
      }
    }
  }

  @Test
  void anOpenPageFollowsTheOtherServersPlayAndSeats() {
    var ash = server.player(referee, campaign, "Ash");
    String seat = server.app().lobby().seats().of(campaign.substring(3)).get(1).id();
    try (var next = new Server(other, Map.of("DATABASE_URL", Stores.postgres(folder)));
        var page = ash.at(next.url()).socket(campaign + "/live")) {
      Await.until("the page", () -> !page.received().isEmpty());

      referee.say(campaign, "From elsewhere");
      Await.until("the line", () -> page.received().toString().contains("From elsewhere"));

      server.player(referee, campaign, "Briar");
      next.pass(RowCache.TRUSTED);
      Await.until("the newcomer", () -> page.received().toString().contains("Briar"));

      referee.post(campaign + "/seats/" + seat + "/remove").location();
      next.pass(RowCache.TRUSTED);
      Await.until("the page to be closed", () -> !page.isOpen());
    }
  }

  @Test
  void aNulCharacterIsStoredOrPassedOverAndNeverFailsARequest() {
    IntStream.range(0, 70)
        .forEach(n -> assertThat(referee.say(campaign, "a\0b " + n).status()).isEqualTo(204));

    assertThat(referee.get(campaign + "/journal/search?q=b%00&before=%00").status()).isEqualTo(200);
  }

  @Test
  void aWriteMayCheckAndThenWriteThoughAnotherServerIsWriting() {
    Database here = server.app().database();
    here.write(handle -> handle.execute("create table tally (n bigint)"));
    try (var there =
        new Database(new Store(other, Stores.in(folder).url()), InstantSource.system())) {
      IntStream.range(0, 200)
          .parallel()
          .forEach(
              n ->
                  (n < 100 ? here : there)
                      .write(
                          handle ->
                              handle.execute("insert into tally select count(*) from tally")));
    }
    int distinct =
        here.read(
            handle -> handle.select("select count(distinct n) from tally").mapTo(int.class).one());
    assertThat(distinct).isEqualTo(200);
  }

  @Test
  void onAHostThatWipesItsDiskTheAdminIsToldToDownloadBackups() {
    assertThat(referee.get("/admin").body()).doesNotContain("wipes its disk");
    try (var dyno = new Server(other, Map.of("DYNO", "web.1"))) {
      assertThat(dyno.admin().get("/admin").body()).contains("wipes its disk");
    }
  }

  @Test
  void aRestoreRefusesADatabaseThatHoldsData() throws IOException {
    Backups backups = server.app().database().backups();
    var restore = new Restore(backups.make().file(), InstantSource.system());
    referee.say(campaign, "Said since the backup");

    assertThatThrownBy(() -> restore.into(new Store(other, Stores.in(folder).url())))
        .hasMessageContaining("already holds data");

    assertThat(Contents.of(backups.make().file()))
        .anyMatch(row -> row.contains("Said since the backup"));
  }

  @Test
  void anH2ServerMovesIntoADatabaseThatItsHostHasAlreadyStartedOn(@TempDir Path old)
      throws IOException {
    Path backup;
    try (var h2 = new Server(old, Map.of("DATABASE_URL", ""))) {
      var admin = h2.admin();
      admin.say(h2.campaign(admin, "The Old Mill"), "3d6");
      backup = h2.app().database().backups().make().file();
    }
    new Server(other).close();

    new Restore(backup, InstantSource.system()).into(Stores.in(other));

    assertThat(Contents.of(Stores.in(other))).isEqualTo(Contents.of(backup));
  }

  @Test
  void playGoesOnAfterTheDatabaseDropsEveryConnection() throws InterruptedException {
    var url = Stores.in(folder).url();
    Jdbi.create(new Postgres(url).source())
        .useHandle(
            handle ->
                handle.execute(
                    "select pg_terminate_backend(pid, 60000) from pg_stat_activity where application_name = 'Rushlight' and datname = current_database() and pid <> pg_backend_pid()"));
    // The pool takes on trust a connection that was used within the last half second.
    Thread.sleep(1000);
    assertThat(referee.say(campaign, "Still here").status()).isEqualTo(204);
  }

  @Test
  void foreignKeysAreIndexedAsTheyAreInH2() {
    var indexes =
        server
            .app()
            .database()
            .read(
                handle ->
                    handle
                        .select(
                            "select indexdef from pg_indexes where schemaname = current_schema() and tablename = 'seat'")
                        .mapTo(String.class)
                        .list());
    assertThat(indexes).anyMatch(index -> index.endsWith("(campaign_id)"));
  }

  @Test
  void aWrongPasswordStopsTheStartWithOneLineThatDoesNotRepeatIt() {
    DatabaseUrl right = Stores.in(folder).url();
    var wrong = new Store(other, new DatabaseUrl(right.place(), "", right.user(), "hush"));
    assertThatThrownBy(() -> new Database(wrong, InstantSource.system()))
        .hasMessageContaining("password")
        .hasMessageNotContainingAny("\n", "hush");
  }
}
