package rushlight.account;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rushlight.testing.Reply;
import rushlight.testing.SeatedTable;
import rushlight.testing.Server;
import rushlight.testing.Visitor;
import rushlight.web.Pages;

class IdempotentPostsTest extends SeatedTable {
  @Test
  void aReloadAfterARestartShowsTheSameLinkWhichIsStoredOnlyEncrypted() {
    String link = invite("first page", "Edda").sharedLink();
    server.restart();

    assertThat(invite("first page", "Edda").sharedLink()).isEqualTo(link);
    assertThat(stored()).singleElement().asString().doesNotContain("Edda", "text/html");
  }

  @Test
  void otherWordsOrAFreshPageMakeANewAction() {
    assertThat(List.of(invite("one", "Edda"), invite("one", "Finn"), invite("two", "Edda")))
        .extracting(Reply::sharedLink)
        .doesNotHaveDuplicates();
  }

  @Test
  void anotherBrowserIsNotSignedInByACopyOfTheForm() {
    Visitor owner = server.visitor();
    owner.get("/sign-in");
    String[] form = {
      Pages.CSRF,
      owner.csrf(),
      Pages.FORM_KEY,
      "page",
      "name",
      "Morwen",
      "password",
      Server.PASSWORD
    };
    owner.send(owner.form("/sign-in", form)).location();

    for (Visitor other : List.of(server.visitor(), player)) {
      Reply reply = other.send(other.form("/sign-in", form));
      assertThat(reply.status()).isEqualTo(403);
      assertThat(other.cookie()).isNotEqualTo(owner.cookie());
    }
  }

  @Test
  void aFileSentTwiceMakesOneCampaign() {
    byte[] file = referee.bytes(campaign + "/export");

    assertThat(importing(file).body()).startsWith("/c/").isEqualTo(importing(file).body());
  }

  @Test
  void onlyABrowsersLatestRepliesAreKeptAndNotForEver() {
    IntStream.range(0, 22).forEach(n -> invite("page " + n, "Edda"));
    assertThat(stored()).hasSize(20);

    server.pass(Duration.ofDays(31));
    invite("a month on", "Edda");
    assertThat(stored()).hasSize(1);
  }

  private Reply invite(String key, String name) {
    return referee.post("/admin/invitations", Pages.FORM_KEY, key, "name", name);
  }

  private Reply importing(byte[] file) {
    return referee.send(
        referee
            .request("/import")
            .header("X-CSRF-Token", referee.csrf())
            .header("Idempotency-Key", "the file")
            .POST(HttpRequest.BodyPublishers.ofByteArray(file)));
  }

  private List<String> stored() {
    return server
        .app()
        .database()
        .read(
            handle ->
                handle
                    .select("select encrypted from stored_reply")
                    .mapTo(byte[].class)
                    .map(bytes -> new String(bytes, ISO_8859_1))
                    .list());
  }
}
