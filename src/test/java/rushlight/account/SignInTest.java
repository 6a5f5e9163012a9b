package rushlight.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.storage.Contents;
import rushlight.testing.Reply;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

class SignInTest {
  @TempDir Path folder;
  @AutoClose Server server;
  Visitor admin;

  @BeforeEach
  void start() {
    server = new Server(folder);
    admin = server.admin();
  }

  @Test
  void signingInIgnoresTheNamesCaseAndReplacesTheCookie() {
    var visitor = server.visitor();
    visitor.get("/sign-in");
    var before = visitor.twin();
    var reply = signIn(visitor, " morWEN ", Server.PASSWORD);
    assertThat(reply.header("Set-Cookie")).contains("HttpOnly", "SameSite=Lax");
    assertThat(visitor.get("/").body())
        .contains("Signed in as Morwen")
        .doesNotContain(token(visitor));
    assertThat(before.get("/").location()).isEqualTo("/sign-in");
  }

  @Test
  void aWrongPasswordAndAnUnknownNameGetTheSameAnswer() {
    var visitor = server.visitor();
    var wrong = signIn(visitor, "Morwen", "not the password");
    assertThat(wrong.status()).isEqualTo(401);
    assertThat(wrong.problem()).isEqualTo(signIn(visitor, "Nobody", "not the password").problem());
    assertThat(wrong.body()).doesNotContain("not the password");
    assertThat(visitor.get("/").location()).isEqualTo("/sign-in");
  }

  @Test
  void tenWrongGuessesPauseSigningIn() {
    var visitor = server.visitor();
    for (int guess = 0; guess < 10; guess++) {
      assertThat(signIn(visitor, "Morwen", "guess " + guess).status()).isEqualTo(401);
    }
    assertThat(signIn(visitor, "morwen", Server.PASSWORD).status()).isEqualTo(429);
    server.pass(Duration.ofMinutes(6));
    assertThat(signIn(visitor, "Morwen", Server.PASSWORD).location()).isEqualTo("/");
  }

  @Test
  void theFormIsProtectedBeforeThereIsASignIn() {
    var visitor = server.visitor();
    var form =
        visitor.form(
            "/sign-in", "name", "Morwen", "password", Server.PASSWORD, "csrf", admin.csrf());
    assertThat(visitor.send(form.copy()).status()).isEqualTo(403);
    visitor.get("/sign-in");
    assertThat(visitor.send(form).status()).isEqualTo(403);
  }

  @ParameterizedTest
  @CsvSource({
    "/c/abc/invite, /c/abc/invite",
    "//elsewhere.example, /",
    "https://elsewhere.example, /"
  })
  void signingInReturnsOnlyToOurOwnPages(String next, String expected) {
    var reply =
        server
            .visitor()
            .submit("/sign-in?next=" + next, "name", "Morwen", "password", Server.PASSWORD);
    assertThat(reply.location()).isEqualTo(expected);
  }

  @Test
  void aSignInAndItsOpenPagesSurviveARestart() {
    String csrf = admin.csrf();
    server.restart();
    assertThat(admin.get("/").status()).isEqualTo(200);
    assertThat(admin.csrf()).isEqualTo(csrf);
  }

  @Test
  void signingOutEndsEveryCopyOfTheCookieForGood() {
    var copy = admin.twin();
    assertThat(admin.get("/sign-out").status()).isEqualTo(404);
    assertThat(copy.get("/").status()).isEqualTo(200);
    admin.post("/sign-out");
    assertThat(copy.get("/").location()).isEqualTo("/sign-in");
    server.restart();
    assertThat(copy.get("/").location()).isEqualTo("/sign-in");
  }

  @Test
  void aSignInExpires() {
    admin.get("/");
    server.pass(SignIns.LIFETIME);
    assertThat(admin.get("/").location()).isEqualTo("/sign-in");
  }

  @Test
  void aGuestWhoSignsInKeepsTheirSeat() {
    String campaign = server.campaign(admin, "The Sunken Abbey");
    var guest = server.player(admin, campaign, "Ash");
    var before = guest.twin();
    server.account("Ash");
    signIn(guest, "Ash", Server.PASSWORD);
    assertThat(guest.get("/").body()).contains("Signed in as Ash", "The Sunken Abbey");
    assertThat(before.get("/").location()).isEqualTo("/sign-in");
  }

  @Test
  void theDatabaseHoldsNoPasswordAndNoCookie() throws IOException {
    String stored = Contents.of(server.app().database().backups().make().file()).toString();
    assertThat(stored.contains("$argon2id$")).isTrue();
    assertThat(List.of(Server.PASSWORD, token(admin))).noneMatch(stored::contains);
  }

  private static Reply signIn(Visitor visitor, String name, String password) {
    return visitor.submit("/sign-in", "name", name, "password", password);
  }

  private static String token(Visitor visitor) {
    return visitor.cookie().split("=")[1];
  }
}
